import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { collectDefaultMetrics, Counter, Gauge, Registry } from 'prom-client';
import proxyAddress from 'proxy-addr';
import { PROXY_HEADERS } from './proxies.ts';
import { reply } from './reply.ts';

const isLoopback = proxyAddress.compile('loopback');

export function createMetrics(server: Server): Registry {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });

  const responses = new Counter({
    name: 'arcade_http_responses_total',
    help: 'HTTP responses, by status code.',
    labelNames: ['status'],
    registers,
  });
  server.on('request', (_request, response) =>
    response.once('finish', () => responses.inc({ status: response.statusCode })),
  );

  const refused = new Counter({
    name: 'arcade_connections_refused_total',
    help: 'Connections dropped because too many were open.',
    registers,
  });
  server.on('drop', () => refused.inc());

  new Gauge({
    name: 'arcade_connections',
    help: 'Open connections, HTTP and WebSocket alike.',
    registers,
    async collect() {
      this.set(await promisify(server.getConnections.bind(server))());
    },
  });
  return registry;
}

function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}

function mayRead({ headers, socket }: IncomingMessage, token: string | undefined): boolean {
  if (token) return timingSafeEqual(digest(headers.authorization ?? ''), digest(`Bearer ${token}`));
  // A proxy on this machine makes everyone look like loopback.
  return isLoopback(socket.remoteAddress ?? '', 0) && !PROXY_HEADERS.some((name) => name in headers);
}

export async function replyWithMetrics(
  request: IncomingMessage,
  response: ServerResponse,
  registry: Registry,
  token: string | undefined,
): Promise<void> {
  if (!mayRead(request, token)) {
    return reply(response, 403, 'Metrics need the --metrics-token or, if none is set, a local caller.');
  }
  reply(response, 200, (await registry.metrics()).trimEnd(), { 'Content-Type': registry.contentType });
}
