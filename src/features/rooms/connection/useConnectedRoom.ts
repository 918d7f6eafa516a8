import { useEffect, useState } from 'react';
import { useLocation } from 'react-router';
import type { Ticket } from '../../../rooms/protocol';
import type { Room } from '../room';
import type { RoomServer } from './roomServer';
import { useRoomServer } from './useRoomServer';

/** The router's state when a page that was just given a ticket leads to the room. */
export interface TicketRouteState {
  ticket: Ticket;
}

/** Makes a room once, and keeps it connected while the caller is mounted. */
export function useConnectedRoom<R extends Pick<Room, 'connect' | 'close'>>(
  create: (server: RoomServer) => R,
): R {
  const server = useRoomServer();
  const arrival = useLocation().state as TicketRouteState | null;
  const [{ room, ticket }] = useState(() => ({ room: create(server), ticket: arrival?.ticket }));

  useEffect(() => {
    // A ticket works once, and React's strict mode runs this twice.
    const timer = setTimeout(() => room.connect(ticket));
    return () => {
      clearTimeout(timer);
      room.close();
    };
  }, [room, ticket]);

  return room;
}
