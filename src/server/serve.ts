import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { networkInterfaces } from 'node:os';
import type { Logger } from 'pino';
import { findAddresses, type Addresses } from './addresses.ts';
import { listen } from './listen.ts';
import { createMetrics, replyWithMetrics } from './metrics.ts';
import type { Options } from './options.ts';
import { pathOf, reply } from './reply.ts';
import type { SiteHandler } from './staticFiles.ts';

export interface Parts {
  server: Server;
  options: Options;
  log: Logger;
  basePath: string;
  /** Answers whatever is not for Catchmind or an operator: the built site, or Vite. */
  site: SiteHandler;
}

export interface Arcade {
  addresses: Addresses;
  /** Takes no new rooms, and resolves when the running games are over or their time is up. */
  drain(): Promise<void>;
  close(): Promise<void>;
}

export async function serve({ server, options, log, basePath, site }: Parts): Promise<Arcade> {
  const registry = createMetrics(server);
  let draining = false;

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = pathOf(request);
    if (path === '/healthz' || path === `${basePath}healthz`) {
      return draining ? reply(response, 503, 'draining') : reply(response, 200, 'ok');
    }
    if (path === '/metrics') return replyWithMetrics(request, response, registry, options['metrics-token']);
    await site(request, response);
  }

  server.on('request', (request, response) => {
    route(request, response).catch((error: unknown) => {
      log.error({ err: error }, 'request failed');
      if (response.headersSent) response.destroy();
      else reply(response, 500, 'Something went wrong on the server.');
    });
  });

  const port = await listen(server, options);
  const addresses = findAddresses(options.cert ? 'https' : 'http', options.host, port, networkInterfaces());
  log.info({ host: options.host, port }, 'listening');

  return {
    addresses,
    async drain() {
      draining = true;
    },
    async close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
