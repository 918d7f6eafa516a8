import type { Meta } from '@storybook/react-vite';
import { RoomFrame } from './RoomFrame';
import { inSampleRoom } from './stories/inSampleRoom';

/**
 * Shows a room's screens while there is a room, and otherwise the wait for it or the reason that it is gone.
 */
export default {
  title: 'Shared/Rooms/Problems/RoomFrame',
  parameters: { layout: 'fullscreen', controls: { include: [] } },
} satisfies Meta;

const story = inSampleRoom(({ room }) => <RoomFrame room={room}>The game’s own screens go here.</RoomFrame>);

export const Closed = story({}, ({ rooms }) => rooms.memory.drain(0));
export const Connected = story();
