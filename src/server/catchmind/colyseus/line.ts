import { ClientState, getMessageBytes, Protocol, type Client } from '@colyseus/core';
import type { WebSocket } from 'ws';
import { CHANNEL, type ServerMessage } from '../../../games/catchmind/protocol.ts';

/** One player's connection. */
export interface Line {
  send(frame: Buffer): void;
  close(code: number): void;
}

/** More than a whole gallery of the largest drawings. A page that falls further behind must rejoin. */
const MOST_UNSENT_BYTES = 24 * 1024 * 1024;
/** Colyseus queues what is sent to a client until that client confirms its join. */
const CONFIRM_WITHIN_MS = 15_000;

/** Encoded once, however many players it goes to. */
export function frameOf(message: ServerMessage): Buffer {
  const bytes = Buffer.from(JSON.stringify(message));
  return getMessageBytes.raw(Protocol.ROOM_DATA_BYTES, CHANNEL, undefined, bytes);
}

/** The message in a client's frame, or null if the frame is of another kind. */
export function payloadOf(frame: Buffer): Uint8Array | null {
  return frame[0] === Protocol.ROOM_DATA_BYTES && frame[1] === CHANNEL ? frame.subarray(2) : null;
}

export function openLine(client: Client): Line {
  const socket = client.ref as WebSocket;
  const unconfirmed = setTimeout(() => {
    if (client.state === ClientState.JOINING) socket.terminate();
  }, CONFIRM_WITHIN_MS);
  socket.once('close', () => clearTimeout(unconfirmed));
  return {
    send(frame) {
      if (socket.bufferedAmount > MOST_UNSENT_BYTES) socket.terminate();
      else client.enqueueRaw(frame);
    },
    // Deferred, so that a client refused while joining has joined, and is told the code.
    close: (code) => void setImmediate(() => client.leave(code)),
  };
}
