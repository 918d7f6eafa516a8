import type { Meta } from '@storybook/react-vite';
import { inSampleRoom } from '../stories/inSampleRoom';
import { JoinPage } from './JoinPage';

/** The short address on a projector. Its one field leads to the room of that code, whatever the game. */
export default {
  title: 'Shared/Rooms/Entry/JoinPage',
  parameters: { layout: 'fullscreen', controls: { include: [] } },
} satisfies Meta;

const story = inSampleRoom(() => <JoinPage />);

export const Empty = story();
