import { createContext, use } from 'react';
import { httpServer } from './httpServer';
import type { RoomServer } from './roomServer';

/** Tests and stories provide one in memory. */
export const RoomServerContext = createContext<RoomServer>(httpServer);

export function useRoomServer(): RoomServer {
  return use(RoomServerContext);
}
