import {
  PROTOCOL_VERSION,
  REVISION,
  type ApiError,
  type ServerInfo,
  type Ticket,
} from '../../../rooms/protocol';
import { apiAddress, isServerElsewhere } from './address';
import type { ApiResult, ApiFailure, RoomServer } from './roomServer';
import { openSocket } from './socket';

const TIMEOUT_MS = 15_000;

/**
 * Failures that mean one process could not be reached. They say nothing about the room, so another process is asked.
 */
const ASK_ELSEWHERE: readonly ApiFailure[] = ['unreachable', 'no-server', 'origin-not-allowed'];

async function ask<T>(address: string, body?: object): Promise<ApiResult<T>> {
  const post = body && {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ protocol: PROTOCOL_VERSION, revision: REVISION, ...body }),
  };
  try {
    const response = await fetch(address, {
      cache: 'no-store',
      signal: AbortSignal.timeout(TIMEOUT_MS),
      ...post,
    });
    const json = (await response.json().catch(() => null)) as { error?: unknown } | null;
    if (json && response.ok) return { ok: true, value: json as T };
    if (typeof json?.error === 'string') return { ok: false, failure: json.error as ApiError };
    // A proxy whose server is down answers 5xx.
    return {
      ok: false,
      failure: response.status >= 500 || isServerElsewhere() ? 'unreachable' : 'no-server',
    };
  } catch {
    return { ok: false, failure: 'unreachable' };
  }
}

/** The site's own server, or the one that the site was built to use. */
export const httpServer: RoomServer = {
  async info() {
    const answer = await ask<ServerInfo>(apiAddress());
    if (!answer.ok) return answer;
    if (answer.value.service !== 'catchmind') return { ok: false, failure: 'no-server' };
    return answer.value.protocol === PROTOCOL_VERSION ? answer : { ok: false, failure: 'wrong-version' };
  },
  listed: (game) => ask(`${apiAddress()}/rooms?game=${game}`),
  summary: (code) => ask(`${apiAddress()}/rooms/${code}`),
  create: (game, nickname, settings) => ask(`${apiAddress()}/rooms`, { game, nickname, settings }),
  /** A returning player first asks the process that has their seat, which works even while Redis is down. */
  async join(game, code, nickname, held) {
    const askAt = (api: string): Promise<ApiResult<Ticket>> =>
      ask(`${api}/rooms/${code}/seats`, { game, nickname, token: held?.token });
    if (held?.address) {
      const direct = await askAt(apiAddress(held.address));
      if (direct.ok || !ASK_ELSEWHERE.includes(direct.failure)) return direct;
    }
    return askAt(apiAddress());
  },
  connect: openSocket,
};
