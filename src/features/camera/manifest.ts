import { lazy } from 'react';
import type { Manifest } from '../manifest';
import { cameraSlot } from './cameraSettings';

export const manifest: Manifest = {
  routes: [
    {
      path: '/camera',
      Page: lazy(async () => ({ default: (await import('./page/CameraPage')).CameraPage })),
    },
  ],
  savedData: async () => [cameraSlot],
};
