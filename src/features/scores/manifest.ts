import { lazy } from 'react';
import type { Manifest } from '../manifest';

export const manifest: Manifest = {
  routes: [{ path: '/scores', Page: lazy(() => import('./ScoresPage')) }],
  savedData: async () => [(await import('./scores')).scoresSlot],
};
