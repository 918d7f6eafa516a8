import type { Meta, StoryObj } from '@storybook/react-vite';
import { replayable } from '../stories/frames';
import { GuidePage } from './GuidePage';

export default {
  title: 'Rooms/Problems/GuidePage',
  component: GuidePage,
  parameters: { layout: 'fullscreen' },
  decorators: [replayable],
} satisfies Meta<typeof GuidePage>;

export const Whole: StoryObj = {};
