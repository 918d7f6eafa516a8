import { Client, type SeatReservation } from 'colyseus.js';
import {
  CHANNEL,
  decodeServerMessage,
  encodeMessage,
  type ClientMessage,
  type ServerMessage,
  type Ticket,
} from '../protocol';
import { apiAddress } from './address';

export interface Socket {
  send(message: ClientMessage): void;
  /** Nothing is reported after this. Unless the seat is given up, the server holds it. */
  close(giveUpSeat: boolean): void;
}

export interface SocketListener {
  onMessage(message: ServerMessage): void;
  /** Also when it never opened. */
  onClose(code: number | null): void;
}

/** The one place that knows Colyseus. */
export function openSocket(ticket: Ticket, listener: SocketListener): Socket {
  // Its type asks for player counts too, which it never reads.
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
        if (!closed) listener.onMessage(decodeServerMessage(bytes));
      });
      room.onLeave(reportClose);
    },
    (error: { code?: unknown }) => reportClose(error.code),
  );

  return {
    send(message) {
      if (!closed && open?.connection.isOpen) open.sendBytes(CHANNEL, encodeMessage(message));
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
