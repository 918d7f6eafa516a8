import { lazy } from 'react';
import type { Manifest } from '../manifest';

export const manifest: Manifest = {
  CameraSection: lazy(async () => ({ default: (await import('./ModelsSection')).ModelsSection })),
  async savedData() {
    const [{ libraryBackup }, { choiceSlot }] = await Promise.all([
      import('./library/backup'),
      import('./choice'),
    ]);
    return [libraryBackup, choiceSlot];
  },
};
