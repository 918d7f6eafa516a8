import type { Decorator } from '@storybook/react-vite';
import { Suspense } from 'react';
import { ArcadeContext } from '../../features/manifest';
import { arcade } from '../manifests';

/** Gives a page the arcade's real games. */
export const inArcade: Decorator = (Story) => (
  <ArcadeContext value={arcade}>
    <Suspense>
      <Story />
    </Suspense>
  </ArcadeContext>
);
