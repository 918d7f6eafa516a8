import type { IncomingMessage, ServerResponse } from 'node:http';
import * as v from 'valibot';
import { API_PATH, PROTOCOL_VERSION, type ApiError } from '../../games/catchmind/protocol.ts';

const MAX_BODY_BYTES = 2048;

const STATUS: Record<ApiError, number> = {
  malformed: 400,
  'wrong-version': 400,
  'nickname-empty': 400,
  'nickname-too-long': 400,
  'room-name-too-long': 400,
  profanity: 400,
  'origin-not-allowed': 403,
  kicked: 403,
  'room-locked': 403,
  'room-not-found': 404,
  'room-full': 409,
  'too-large': 413,
  'too-many-rooms': 429,
  'too-fast': 429,
  'server-full': 503,
  'server-closing': 503,
  unavailable: 503,
};

const BELOW_API = new RegExp(`/${API_PATH}(?:/(.*))?$`);

/** The parts of the path after the API's, wherever a base path or a proxy has put that; else null. */
export function routeOf(request: IncomingMessage): string[] | null {
  const match = BELOW_API.exec(request.url?.split('?')[0] ?? '');
  return match && (match[1] ?? '').split('/').filter((part) => part !== '');
}

/** A page may use the server that it came from, or any that lists it. Only browsers send an origin. */
export function isAllowedOrigin(request: IncomingMessage, allowed: readonly string[]): boolean {
  const { origin, host, 'x-forwarded-host': forwardedHost, 'sec-fetch-site': site } = request.headers;
  if (origin === undefined || allowed.includes('*') || allowed.includes(origin)) return true;
  // No page can set these headers, and the last two still hold behind a proxy that rewrites Host.
  return (
    site === 'same-origin' || (URL.canParse(origin) && [host, forwardedHost].includes(new URL(origin).host))
  );
}

function readBody(request: IncomingMessage): Promise<Buffer | ApiError> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let bytes = 0;
    request.on('data', (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes > MAX_BODY_BYTES) resolve('too-large');
      else chunks.push(chunk);
    });
    request.on('end', () => resolve(Buffer.concat(chunks)));
    request.on('error', () => resolve('malformed'));
  });
}

export async function readRequest<T extends object>(
  request: IncomingMessage,
  schema: v.GenericSchema<unknown, T>,
): Promise<T | ApiError> {
  const body = await readBody(request);
  if (typeof body === 'string') return body;
  try {
    const json: unknown = JSON.parse(body.toString());
    // The version comes first: another version's request may well have another shape.
    const { protocol } = v.parse(v.object({ protocol: v.number() }), json);
    return protocol === PROTOCOL_VERSION ? v.parse(schema, json) : 'wrong-version';
  } catch {
    return 'malformed';
  }
}

export function respond(response: ServerResponse, answer: object | ApiError): void {
  const refused = typeof answer === 'string';
  response.statusCode = refused ? STATUS[answer] : 200;
  response.setHeader('Content-Type', 'application/json; charset=utf-8');
  response.setHeader('Cache-Control', 'no-store');
  if (answer === 'too-large') response.setHeader('Connection', 'close');
  response.end(JSON.stringify(refused ? { error: answer } : answer));
}
