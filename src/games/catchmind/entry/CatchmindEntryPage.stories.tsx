import type { Meta, StoryObj } from '@storybook/react-vite';
import { replayable } from '../stories/frames';
import { withServer } from '../stories/withServer';
import { CatchmindEntryPage } from './CatchmindEntryPage';

export default {
  title: 'Catchmind/Pages/CatchmindEntryPage',
  component: CatchmindEntryPage,
  parameters: { layout: 'fullscreen' },
  decorators: [replayable],
  beforeEach: withServer,
} satisfies Meta<typeof CatchmindEntryPage>;

export const WithListedRooms: StoryObj<typeof CatchmindEntryPage> = {};
