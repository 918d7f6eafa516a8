import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import type { Options } from './options.ts';
import { readCredentials } from './tls.ts';

/** Our requests are tiny, so one that takes longer is only holding a connection. */
const REQUEST_LIMITS = { headersTimeout: 10_000, requestTimeout: 15_000, connectionsCheckingInterval: 5000 };

export function createWebServer({ cert, key, 'max-connections': maxConnections }: Options): Server {
  const server =
    cert && key
      ? createSecureServer({ ...REQUEST_LIMITS, ...readCredentials(cert, key), handshakeTimeout: 15_000 })
      : createServer(REQUEST_LIMITS);
  server.maxConnections = maxConnections;
  return server;
}

function explain({ code, message }: NodeJS.ErrnoException, { host, port }: Options): string {
  switch (code) {
    case 'EADDRINUSE':
      return `Port ${port} is in use. Stop the program that has it, or choose another with --port.`;
    case 'EACCES':
      return `This user may not listen on port ${port}. Choose one above 1023 with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `${host} is not an address of this machine. Try --host 0.0.0.0.`;
    default:
      return `Cannot listen on ${host}:${port}: ${message}`;
  }
}

/** Gives the port, which the system chooses when asked for 0. */
export async function listen(server: Server, options: Options): Promise<number> {
  try {
    await once(server.listen(options.port, options.host), 'listening');
  } catch (cause) {
    throw new Error(explain(cause as NodeJS.ErrnoException, options), { cause });
  }
  return (server.address() as AddressInfo).port;
}
