import type { IncomingMessage, ServerResponse } from 'node:http';
import { networkInterfaces } from 'node:os';
import type { Logger } from 'pino';
import { findAddresses, type Addresses } from './addresses.ts';
import { listen, type WebServer } from './listen.ts';
import { createMetrics, replyWithMetrics } from './metrics.ts';
import type { Options } from './options.ts';
import { trustProxies } from './proxies.ts';
import { pathOf, reply } from './reply.ts';
import { attachRooms } from './rooms/attach.ts';
import type { SiteHandler } from './staticFiles.ts';

export interface ServeOptions extends WebServer {
  options: Options;
  log: Logger;
  basePath: string;
  /** Answers whatever is not for a room or an operator: the built site, or Vite. */
  site: SiteHandler;
}

export interface RunningServer {
  addresses: Addresses;
  /** Takes no new rooms, and resolves when the running games are over or their time is up. */
  drain(): Promise<void>;
  close(): Promise<void>;
}

export async function serve({
  server,
  certified,
  options,
  log,
  basePath,
  site,
}: ServeOptions): Promise<RunningServer> {
  const registry = createMetrics(server);
  const proxies = trustProxies(options['trust-proxy']);
  let inviteOrigin: string | null = null;
  const rooms = await attachRooms({ options, log, registry, proxies, inviteOrigin: () => inviteOrigin });

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = pathOf(request);
    if (path === '/metrics') return replyWithMetrics(request, response, registry, options['metrics-token']);
    if (path === '/healthz' || path === `${basePath}healthz`) {
      // Games go on without Redis, so losing it is no reason for a balancer to drop this process.
      const { draining, redis } = rooms.health();
      const health = JSON.stringify({ status: draining ? 'draining' : 'ok', redis });
      return reply(response, draining ? 503 : 200, health, { 'Content-Type': 'application/json' });
    }
    proxies.dropUntrustedHeaders(request);
    if (!rooms.handleRequest(request, response)) await site(request, response);
  }

  server.on('request', (request, response) => {
    route(request, response).catch((error: unknown) => {
      log.error({ err: error }, 'request failed');
      if (response.headersSent) response.destroy();
      else reply(response, 500, 'Something went wrong on the server.');
    });
  });
  // In development Vite is already listening for its own socket.
  const hasOtherSockets = server.listenerCount('upgrade') > 0;
  server.on('upgrade', (request, socket, head) => {
    proxies.dropUntrustedHeaders(request);
    if (!rooms.handleUpgrade(request, socket, head) && !hasOtherSockets) socket.destroy();
  });

  const port = await listen(server, options);
  // Once listening, an error is one connection that could not be accepted, as when file handles run out.
  server.on('error', (error) => log.error({ err: error }, 'connection failed'));
  const addresses = findAddresses(options.host, port, certified, networkInterfaces());
  inviteOrigin = addresses.network[0] ?? null;
  log.info({ host: options.host, port }, 'listening');

  return {
    addresses,
    drain() {
      log.info({ seconds: options['drain-seconds'] }, 'letting games finish');
      return rooms.drain(options['drain-seconds'] * 1000);
    },
    async close() {
      await rooms.close();
      server.close();
      server.closeAllConnections();
    },
  };
}
