import type { Meta } from '@storybook/react-vite';
import { replayable } from '../stories/frames';
import { inSampleRoom } from '../stories/inSampleRoom';
import { JoinPage } from './JoinPage';

export default {
  title: 'Rooms/Entry/JoinPage',
  parameters: { layout: 'fullscreen' },
  decorators: [replayable],
} satisfies Meta;

const story = inSampleRoom(() => <JoinPage />);

export const Empty = story();
