import type { Meta } from '@storybook/react-vite';
import { inBox } from '../../../ui/stories/frames';
import { inSampleRoom } from '../stories/inSampleRoom';
import { NewRoomButton } from './NewRoomButton';

/** Makes a room in one press, wherever the last one has ended or was not found. */
export default {
  title: 'Shared/Rooms/Entry/NewRoomButton',
  parameters: { controls: { include: [] } },
  decorators: [inBox(16)],
} satisfies Meta;

const story = inSampleRoom(({ room }) => <NewRoomButton game={room.game} />);

export const Plain = story();
