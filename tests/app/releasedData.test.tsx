import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { arcade } from '../../src/app/manifests';
import { exportBackup, importBackup } from '../../src/features/saved-data/backup';
import released from './releasedData.json';

// People have data like this. If the test fails, add a migration: do not change the file.
test('a file in the first release’s formats imports whole', async () => {
  const parts = await arcade.savedData();
  expect(await importBackup(new Blob([JSON.stringify(released)]), parts)).toBe('imported');
  expect(JSON.parse(await (await exportBackup(parts)).text())).toMatchObject(released);
});
