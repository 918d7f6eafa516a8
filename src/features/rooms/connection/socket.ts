import { Client, type SeatReservation } from 'colyseus.js';
import { CHANNEL, type Ticket } from '../../../rooms/protocol';
import { apiAddress } from './address';
import type { Socket, SocketListener } from './roomServer';

/** The one place that knows Colyseus. */
export function openSocket(ticket: Ticket, listener: SocketListener): Socket {
  // Colyseus's type also demands player counts, which its client never reads.
  const reservation = ticket.reservation as unknown as SeatReservation;
  const joining = new Client(apiAddress()).consumeSeatReservation(reservation);
  let open: Awaited<typeof joining> | null = null;
  let closed = false;

  function reportClose(code: unknown): void {
    if (!closed) listener.onClose(typeof code === 'number' ? code : null);
  }

  joining.then(
    (room) => {
      open = room;
      room.onMessage(CHANNEL, (bytes: Uint8Array) => {
        if (!closed) listener.onBytes(bytes);
      });
      room.onLeave(reportClose);
    },
    (error: { code?: unknown }) => reportClose(error.code),
  );

  return {
    send(bytes) {
      if (!closed && open?.connection.isOpen) open.sendBytes(CHANNEL, bytes);
    },
    close(giveUpSeat) {
      closed = true;
      joining.then(
        (room) => room.connection.isOpen && void room.leave(giveUpSeat),
        () => undefined,
      );
    },
  };
}
