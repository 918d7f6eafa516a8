import { useConnectedRoom } from '../../features/rooms/connection/useConnectedRoom';
import type { SavedSeat } from '../../features/rooms/saved';
import { createCatchmindRoom, type CatchmindRoom } from './store';

/** Keeps a seat connected while the caller is mounted: chat, strokes and the game all share its one socket. */
export function useChatWebSocket(seat: SavedSeat): CatchmindRoom {
  return useConnectedRoom((server) => createCatchmindRoom(server, seat));
}
