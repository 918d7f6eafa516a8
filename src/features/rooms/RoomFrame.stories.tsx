import type { Meta } from '@storybook/react-vite';
import { RoomFrame } from './RoomFrame';
import { replayable } from './stories/frames';
import { inSampleRoom } from './stories/inSampleRoom';

export default {
  title: 'Rooms/RoomFrame',
  parameters: { layout: 'fullscreen' },
  decorators: [replayable],
} satisfies Meta;

const story = inSampleRoom(({ room }) => <RoomFrame room={room}>The game’s own screens go here.</RoomFrame>);

export const Connected = story();
export const Closed = story({}, ({ rooms }) => rooms.memory.drain(0));
