import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Logger } from 'pino';
import {
  CreateRequestSchema,
  JoinRequestSchema,
  PROTOCOL_VERSION,
  type ServerInfo,
  type Ticket,
} from '../../games/catchmind/protocol.ts';
import { readRoomCode } from '../../games/catchmind/rules/roomCode.ts';
import type { Directory } from './directory.ts';
import { isAllowedOrigin, readRequest, respond, routeOf } from './http.ts';
import type { Answer } from './localRooms.ts';
import { countRefusal, type Tally } from './metrics.ts';
import type { SocketCount } from './sockets.ts';
import type { Throttles } from './throttles.ts';

interface Setup {
  directory: Directory;
  throttles: Throttles;
  sockets: SocketCount;
  allowedOrigins: readonly string[];
  inviteOrigin(): string | null;
  clientAddress(request: IncomingMessage): string;
  logger: Logger;
  tally: Tally;
}

/** Returns the handler of the HTTP API, which says whether a request was one of its own. */
export function createApi(setup: Setup): (request: IncomingMessage, response: ServerResponse) => boolean {
  const { directory, throttles } = setup;

  async function create(request: IncomingMessage, address: string): Promise<Answer<Ticket>> {
    const body = await readRequest(request, CreateRequestSchema);
    if (typeof body === 'string') return body;
    const answer = (await throttles.newRooms.take(address)) ? await directory.create(body) : 'too-many-rooms';
    if (typeof answer === 'string') await throttles.newRooms.giveBack(address);
    return answer;
  }

  /**
   * A code is all that keeps a room private, so an address that tries many wrong ones learns nothing
   * more that minute. Players at that address can still get back to their own seats.
   */
  async function lookUp(request: IncomingMessage, address: string, typed: string): Promise<Answer<object>> {
    const body = request.method === 'POST' ? await readRequest(request, JoinRequestSchema) : null;
    if (typeof body === 'string') return body;
    const code = readRoomCode(typed);
    if (!code) return 'room-not-found';
    const answer = await (body ? directory.admit(code, body) : directory.summary(code));
    const returning = typeof answer === 'object' && 'token' in answer && answer.token === body?.token;
    if (returning) return answer;
    const mayAsk = await throttles.wrongCodes.take(address);
    if (answer !== 'room-not-found') await throttles.wrongCodes.giveBack(address);
    return mayAsk ? answer : 'too-fast';
  }

  async function answer(request: IncomingMessage, route: string[]): Promise<Answer<object>> {
    if (!isAllowedOrigin(request, setup.allowedOrigins)) return 'origin-not-allowed';
    const address = setup.clientAddress(request);
    if (!(await throttles.requests.take(address))) return 'too-fast';
    if (request.method === 'POST' && !setup.sockets.hasSpareFor(address)) return 'server-full';
    const [, code = ''] = route;
    switch (`${request.method} /${route.map((part, at) => (at === 1 ? ':code' : part)).join('/')}`) {
      case 'GET /':
        return {
          service: 'catchmind',
          protocol: PROTOCOL_VERSION,
          inviteOrigin: setup.inviteOrigin(),
        } satisfies ServerInfo;
      case 'GET /rooms':
        return { rooms: await directory.listed() };
      case 'POST /rooms':
        return create(request, address);
      case 'GET /rooms/:code':
      case 'POST /rooms/:code/seats':
        return lookUp(request, address, code);
      default:
        return 'malformed';
    }
  }

  return (request, response) => {
    const route = routeOf(request);
    if (!route) return false;
    // Even a page that is not allowed may read its refusal, so that it can say what is wrong.
    response.setHeader('Access-Control-Allow-Origin', '*');
    if (request.method === 'OPTIONS') {
      response.writeHead(204, {
        'Access-Control-Allow-Headers': 'Content-Type',
        'Access-Control-Max-Age': 7200,
      });
      response.end();
      return true;
    }
    void answer(request, route)
      .catch((error: unknown) => {
        setup.tally.errors++;
        setup.logger.error({ err: error }, 'A Catchmind request failed');
        return 'unavailable' as const;
      })
      .then((result) => {
        if (typeof result === 'string') countRefusal(setup.tally, result);
        respond(response, result);
      });
    return true;
  };
}
