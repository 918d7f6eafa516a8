import { lazy } from 'react';
import type { Manifest } from '../manifest';
import { GUIDE_PATH, JOIN_PATH } from './paths';

export const manifest: Manifest = {
  routes: [
    { path: JOIN_PATH, Page: lazy(async () => ({ default: (await import('./entry/JoinPage')).JoinPage })) },
    {
      path: GUIDE_PATH,
      Page: lazy(async () => ({ default: (await import('./problems/GuidePage')).GuidePage })),
    },
  ],
  savedData: async () => (await import('./saved')).SAVED_DATA,
};
