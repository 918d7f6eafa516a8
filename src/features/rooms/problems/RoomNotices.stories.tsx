import type { Meta } from '@storybook/react-vite';
import { inBox } from '../../../ui/stories/frames';
import { inSampleRoom } from '../stories/inSampleRoom';
import { RoomNotices } from './RoomNotices';

/** What the connection and the server have to say during a game, without stopping it. */
export default {
  title: 'Shared/Rooms/Problems/RoomNotices',
  parameters: { controls: { include: [] } },
  decorators: [inBox(36)],
} satisfies Meta;

const story = inSampleRoom(({ room }) => <RoomNotices room={room} />);

export const Reconnecting = story({}, ({ rooms: { network } }) => {
  network.reachable = false;
  network.sockets[0]?.cut();
});
export const ClosingInGame = story({ viewer: 'guest' }, async ({ bots, rooms }) => {
  await bots[0]?.send({ type: 'start' });
  rooms.memory.drain(60_000);
});
export const Closed = story({}, ({ rooms }) => rooms.memory.drain(0));
