import type { Message } from '../../../rooms/protocol';
import type { SharedView } from '../../../rooms/view';
import type { RoomServer } from '../connection/roomServer';
import type { Room } from '../room';
import type { SavedSeat } from '../saved';
import { delivered, type Bot, type MemoryRooms } from './memoryRooms';
import { PUPILS } from './pupils';

/** The guest is the second to join. The projector is a host who watches, and is not one of the players. */
export const VIEWERS = ['host', 'guest', 'projector'] as const;

export interface RoomMembers {
  viewer?: (typeof VIEWERS)[number];
  players?: number;
}

export interface FilledRoom<View, Out, R> {
  /** The viewer's side of it, as a page has it. */
  room: R;
  rooms: MemoryRooms<View, Out>;
  /** Everyone else, in the order that they joined. */
  bots: Bot<View, Out>[];
}

/** Opens a room in memory, and seats the viewer among bots. */
export async function fillRoom<View extends SharedView, Out extends Message, R extends Room>(
  rooms: MemoryRooms<View, Out>,
  createRoom: (server: RoomServer, seat: SavedSeat) => R,
  { viewer = 'host', players = 5 }: RoomMembers,
): Promise<FilledRoom<View, Out, R>> {
  const { server, gameName } = rooms;
  const names = [...(viewer === 'projector' ? ['Ms Park'] : []), ...PUPILS.slice(0, players)];
  const bots = viewer === 'guest' ? [await rooms.addBot(names.shift() ?? '')] : [];
  const nickname = names.shift() ?? '';
  const answer = await (bots[0]
    ? server.join(gameName, bots[0].ticket.code, nickname)
    : server.create(gameName, nickname, {}));
  if (!answer.ok) throw new Error(`The viewer was not let in: ${answer.failure}`);
  const { code, token, address } = answer.value;
  const seat = { game: gameName, code, token, address, nickname, mutedIds: [] };
  const room = { ...createRoom(server, seat), serverNow: rooms.clock.now };
  room.connect(answer.value);
  await delivered();
  if (viewer === 'projector') room.send({ type: 'role', role: 'watch' });
  await delivered();
  for (const name of names) bots.push(await rooms.addBot(name, code));
  return { room, rooms, bots };
}
