import type { IncomingMessage } from 'node:http';
import type { Logger } from 'pino';
import type { Registry } from 'prom-client';

export interface ServerLimits {
  /** New rooms from one address; across all processes when they share a Redis. */
  roomsPerMinute: number;
  /** The rest are for each process. */
  maxRooms: number;
  maxConnections: number;
  connectionsPerAddress: number;
}

/** A whole school may sit behind one address. */
export const DEFAULT_LIMITS: ServerLimits = {
  roomsPerMinute: 60,
  maxRooms: 2000,
  maxConnections: 10_000,
  connectionsPerAddress: 1000,
};

export interface CatchmindOptions {
  logger: Logger;
  registry?: Registry;
  redisUrl?: string;
  /** `host[:port][/path]` at which browsers reach this very process. */
  publicAddress?: string;
  /** Where others on the network reach the site. */
  inviteOrigin?: () => string | null;
  /** Pages that may use this server besides its own: exact origins, or `*`. */
  allowedOrigins?: readonly string[];
  /** The caller's address, once trusted proxies are accounted for. By default the socket's. */
  clientAddress?: (request: IncomingMessage) => string;
  limits?: Partial<ServerLimits>;
}
