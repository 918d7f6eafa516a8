import type { Meta, StoryObj } from '@storybook/react-vite';
import { GuidePage } from './GuidePage';

/** Tells a teacher what to do when an invitation opens on one computer only, or the site has no server. */
export default {
  title: 'Shared/Rooms/Problems/GuidePage',
  component: GuidePage,
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof GuidePage>;

export const Whole: StoryObj = {};
