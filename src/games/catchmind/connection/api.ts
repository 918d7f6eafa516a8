import {
  PROTOCOL_VERSION,
  type ApiError,
  type CreateRequest,
  type RoomSummary,
  type ServerInfo,
  type Ticket,
} from '../protocol';
import type { Seat } from '../saved';
import { apiAddress, isServerElsewhere, processApiAddress } from './address';

/** `no-server`: the site answered, but serves only files. `unreachable`: nothing answered. */
export type Failure = ApiError | 'no-server' | 'unreachable';
export type Answer<T> = { ok: true; value: T } | { ok: false; failure: Failure };

const TIMEOUT_MS = 15_000;

/** What says nothing about a room, only about the way to one process. */
const ASK_ELSEWHERE: readonly Failure[] = ['unreachable', 'no-server', 'origin-not-allowed'];

async function ask<T>(address: string, body?: object): Promise<Answer<T>> {
  const post = body && {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ protocol: PROTOCOL_VERSION, ...body }),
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

export async function fetchServerInfo(): Promise<Answer<ServerInfo>> {
  const answer = await ask<ServerInfo>(apiAddress());
  if (!answer.ok) return answer;
  if (answer.value.service !== 'catchmind') return { ok: false, failure: 'no-server' };
  return answer.value.protocol === PROTOCOL_VERSION ? answer : { ok: false, failure: 'wrong-version' };
}

export function fetchListedRooms(): Promise<Answer<{ rooms: RoomSummary[] }>> {
  return ask(`${apiAddress()}/rooms`);
}

export function fetchRoom(code: string): Promise<Answer<RoomSummary>> {
  return ask(`${apiAddress()}/rooms/${code}`);
}

export function requestRoom(request: Omit<CreateRequest, 'protocol'>): Promise<Answer<Ticket>> {
  return ask(`${apiAddress()}/rooms`, request);
}

/** A held seat is asked of the process that owns it first, which works even while the cluster's Redis is down. */
export async function requestSeat(code: string, nickname: string, held?: Seat): Promise<Answer<Ticket>> {
  const askAt = (api: string): Promise<Answer<Ticket>> =>
    ask(`${api}/rooms/${code}/seats`, { nickname, token: held?.token });
  if (held?.address) {
    const direct = await askAt(processApiAddress(held.address));
    if (direct.ok || !ASK_ELSEWHERE.includes(direct.failure)) return direct;
  }
  return askAt(apiAddress());
}
