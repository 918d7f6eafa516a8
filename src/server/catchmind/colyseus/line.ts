import type { Duplex } from 'node:stream';
import { ClientState, type Client } from '@colyseus/core';
import type { WebSocket } from 'ws';
import type { Frame } from './frame.ts';

/** One player's connection. */
export interface Line {
  send(frame: Frame): void;
  close(code: number): void;
}

/** More than a whole gallery of the largest drawings. A page that falls further behind must rejoin. */
const MOST_UNSENT_BYTES = 24 * 1024 * 1024;
/** Colyseus queues what is sent to a client until that client confirms its join. */
const CONFIRM_WITHIN_MS = 15_000;

/** The TCP or TLS stream under each WebSocket. */
export const streams = new WeakMap<WebSocket, Duplex>();

export function openLine(client: Client): Line {
  const socket = client.ref as WebSocket;
  const stream = streams.get(socket);
  const unconfirmed = setTimeout(() => {
    if (client.state === ClientState.JOINING) socket.terminate();
  }, CONFIRM_WITHIN_MS);
  socket.once('close', () => clearTimeout(unconfirmed));
  return {
    send({ wire, headerBytes }) {
      if (socket.readyState !== socket.OPEN) return;
      if (socket.bufferedAmount > MOST_UNSENT_BYTES) socket.terminate();
      // Sending is most of a room's cost, and ws would frame a stroke again for every viewer. Without
      // compression it holds nothing back, so its own frames and these stay in order.
      else if (stream && client.state === ClientState.JOINED) stream.write(wire);
      else client.enqueueRaw(wire.subarray(headerBytes));
    },
    // Deferred, so that a client refused while joining has joined, and is told the code.
    close: (code) => void setImmediate(() => client.leave(code)),
  };
}
