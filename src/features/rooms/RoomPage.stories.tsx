import type { Meta, StoryObj } from '@storybook/react-vite';
import { RoomPage } from './RoomPage';
import { replayable } from './stories/frames';
import { SAMPLE_GAME } from './stories/sampleGame';

export default {
  title: 'Rooms/RoomPage',
  component: RoomPage,
  parameters: { layout: 'fullscreen' },
  decorators: [replayable],
} satisfies Meta<typeof RoomPage>;

export const WithoutACode: StoryObj<typeof RoomPage> = { args: { game: SAMPLE_GAME, Seated: () => null } };
