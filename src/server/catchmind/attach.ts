import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { createApi } from './api.ts';
import { Cluster } from './colyseus/cluster.ts';
import { RedisLink } from './colyseus/redis.ts';
import { Transport } from './colyseus/transport.ts';
import { openDirectory } from './directory.ts';
import { routeOf } from './http.ts';
import { LocalRooms, SOCKET_PATH } from './localRooms.ts';
import { countRefusal, createTally, exposeMetrics } from './metrics.ts';
import { DEFAULT_LIMITS, type CatchmindOptions } from './options.ts';
import { refuseUpgrade, sessionIdOf, SocketCount } from './sockets.ts';
import { createThrottles } from './throttles.ts';

export interface Catchmind {
  /** Both return false, having touched nothing, for an address that is not Catchmind's. */
  handleRequest(request: IncomingMessage, response: ServerResponse): boolean;
  handleUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): boolean;
  health(): { draining: boolean; redis: 'off' | 'up' | 'down'; rooms: number; connections: number };
  /** Closes lobbies, sends new rooms elsewhere, and resolves when the last game is over or the time is up. */
  drain(withinMs: number): Promise<void>;
  close(): Promise<void>;
}

const GOODBYE_MS = 1000;

/** Colyseus keeps its rooms in module state, so a process can run one server at a time. */
let running: Catchmind | null = null;

export async function attachCatchmind(options: CatchmindOptions): Promise<Catchmind> {
  await running?.close();
  const { logger, registry, redisUrl, allowedOrigins = [], inviteOrigin = () => null } = options;
  const clientAddress = options.clientAddress ?? ((request) => request.socket.remoteAddress ?? '');
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const tally = createTally();
  const sockets = new SocketCount(limits);

  const redis = redisUrl ? await RedisLink.connect(redisUrl, logger) : undefined;
  const cluster = redis ? new Cluster(redis) : null;
  const transport = new Transport(logger);
  const local = new LocalRooms({
    logger,
    tally,
    cluster,
    publicAddress: options.publicAddress?.replace(/\/+$/, '') ?? null,
    maxRooms: limits.maxRooms,
    hasSpareSocket: () => sockets.hasSpare(),
  });
  const directory = await openDirectory(local, cluster);
  const throttles = createThrottles(limits, redis?.commands);
  const hideMetrics =
    registry &&
    exposeMetrics(registry, tally, {
      rooms: () => local.count,
      games: () => local.games,
      connections: () => sockets.total,
      draining: () => Number(local.draining),
      redisDown: () => Number(redis?.isUp === false),
    });

  async function shutDown(): Promise<void> {
    await local.drain(0);
    await transport.stop(GOODBYE_MS);
    redis?.shutdown();
    hideMetrics?.();
  }

  let closing: Promise<void> | undefined;
  running = {
    handleRequest: createApi({
      directory,
      throttles,
      sockets,
      allowedOrigins,
      inviteOrigin,
      clientAddress,
      logger,
      tally,
    }),
    handleUpgrade(request, socket, head) {
      const route = routeOf(request);
      if (!route) return false;
      const [path, code = ''] = route;
      const address = clientAddress(request);
      // The origin was checked when the ticket was issued, perhaps by another process at another address.
      if (path !== SOCKET_PATH || !local.expects(code, sessionIdOf(request))) refuseUpgrade(socket, 403);
      else if (!sockets.hasSpare() || !sockets.hasSpareFor(address)) {
        countRefusal(tally, 'server-full');
        refuseUpgrade(socket, 503);
      } else {
        sockets.add(address, socket);
        transport.accept(request, socket, head);
      }
      return true;
    },
    health: () => ({
      draining: local.draining,
      redis: !redis ? 'off' : redis.isUp ? 'up' : 'down',
      rooms: local.count,
      connections: sockets.total,
    }),
    drain: (withinMs) => local.drain(withinMs),
    close: () => (closing ??= shutDown()),
  };
  return running;
}
