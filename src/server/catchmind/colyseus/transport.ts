import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { Logger } from 'pino';
import { MAX_MESSAGE_BYTES } from '../../../games/catchmind/protocol.ts';
import { streams } from './line.ts';

/** A silent socket counts as dropped after 10 to 15 seconds. */
const HEARTBEAT = { everyMs: 5000, mostMissed: 2 };

/**
 * Colyseus starts PM2's agent, which takes over uncaught exceptions, wraps every HTTP request and
 * writes to the parent process. It stays off if it finds an instance; under PM2 the real one is kept.
 */
(globalThis as Record<symbol, unknown>)[Symbol.for('@pm2/io')] ??= { metric: () => undefined };

/** Colyseus's WebSockets without its HTTP server or matchmaking routes, which take any body and origin. */
export class Transport extends WebSocketTransport {
  constructor(logger: Logger) {
    super({ noServer: true, maxPayload: MAX_MESSAGE_BYTES, perMessageDeflate: false, pingInterval: 0 });
    this.autoTerminateUnresponsiveClients(HEARTBEAT.everyMs, HEARTBEAT.mostMissed);
    // What Colyseus calls an error is a client's doing, such as an oversized frame.
    const log = (text: unknown): void => logger.debug({ source: 'colyseus' }, String(text));
    const quiet = { debug: log, error: log, info: log, trace: log, warn: log };
    new Server({ transport: this, logger: quiet, greet: false, gracefullyShutdown: false });
  }

  accept(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    this.wss.handleUpgrade(request, socket, head, (client) => {
      streams.set(client, socket);
      this.wss.emit('connection', client, request);
    });
  }

  /** Gives the sockets that are closing a moment to say why, then cuts the rest. */
  async stop(graceMs: number): Promise<void> {
    clearInterval(this.pingInterval);
    const cut = setTimeout(() => this.wss.clients.forEach((client) => client.terminate()), graceMs);
    await new Promise((resolve) => this.wss.close(resolve));
    clearTimeout(cut);
  }
}
