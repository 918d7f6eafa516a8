import { useConnectedRoom } from '../../features/rooms/connection/useConnectedRoom';
import type { Seat } from '../../features/rooms/saved';
import { createRoom, type Room } from './store';

/** Keeps a seat connected while the caller is mounted: chat, strokes and the game all share its one socket. */
export function useChatWebSocket(seat: Seat): Room {
  return useConnectedRoom((server) => createRoom(server, seat));
}
