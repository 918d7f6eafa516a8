import { useEffect, useState } from 'react';
import { useLocation } from 'react-router';
import type { Ticket } from '../../../rooms/protocol';
import type { Room } from '../room';
import type { RoomServer } from './roomServer';
import { useRoomServer } from './useRoomServer';

/** The router state that carries a new ticket from the entry page to the room's page. */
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
    // Deferred, because a ticket works only once and React's strict mode runs this effect twice.
    const timer = setTimeout(() => room.connect(ticket));
    return () => {
      clearTimeout(timer);
      room.close();
    };
  }, [room, ticket]);

  return room;
}
