import type { Manifest } from '../manifest';

export const manifest: Manifest = {
  async savedData() {
    const [{ libraryBackup }, { choiceSlot }] = await Promise.all([
      import('./library/backup'),
      import('./choice'),
    ]);
    return [libraryBackup, choiceSlot];
  },
};
