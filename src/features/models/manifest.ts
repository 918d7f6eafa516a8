import { lazy } from 'react';
import type { Manifest } from '../manifest';
import { choiceSlot } from './choice';

export const manifest: Manifest = {
  CameraSection: lazy(async () => ({ default: (await import('./ModelsSection')).ModelsSection })),
  async savedData() {
    const { libraryBackup } = await import('./library/backup');
    return [libraryBackup, choiceSlot];
  },
};
