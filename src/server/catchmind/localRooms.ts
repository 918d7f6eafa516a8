import { createHash, randomBytes, randomInt } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import type { Logger } from 'pino';
import {
  API_PATH,
  type ApiError,
  type JoinRequest,
  type RoomSummary,
  type Ticket,
} from '../../games/catchmind/protocol.ts';
import { CODE_ALPHABET, CODE_LENGTH } from '../../games/catchmind/rules/roomCode.ts';
import { findPlayer, isPlaying } from '../../games/catchmind/rules/roster.ts';
import { joinRefusal } from '../../games/catchmind/rules/seats.ts';
import type { Settings } from '../../games/catchmind/rules/settings.ts';
import { summaryOf } from '../../games/catchmind/rules/viewFor.ts';
import { CatchmindRoom } from './colyseus/CatchmindRoom.ts';
import type { Cluster } from './colyseus/cluster.ts';
import type { Tally } from './metrics.ts';
import { serverTime } from './table.ts';

/** A result, or the reason why there is none. */
export type Answer<T extends object> = T | ApiError;

/** Sockets connect below the API at `socket/CODE`; colyseus.js takes that first part for a process id. */
export const SOCKET_PATH = 'socket';

interface Setup {
  logger: Logger;
  tally: Tally;
  cluster: Cluster | null;
  publicAddress: string | null;
  maxRooms: number;
  hasSpareSocket(): boolean;
}

/** Everyone sees a player's id, and nobody can work the token out from it. */
function playerIdOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url').slice(0, 12);
}

function randomCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');
}

/** The rooms that this process owns. */
export class LocalRooms {
  draining = false;
  private readonly setup: Setup;
  private readonly rooms = new Map<string, CatchmindRoom>();
  /** Codes of the rooms that are being opened. */
  private readonly opening = new Set<string>();
  private readonly events = new EventEmitter();

  constructor(setup: Setup) {
    this.setup = setup;
  }

  get count(): number {
    return this.rooms.size + this.opening.size;
  }

  get games(): number {
    return [...this.rooms.values()].filter((room) => isPlaying(room.table.state)).length;
  }

  has(code: string): boolean {
    return this.rooms.has(code);
  }

  async create(nickname: string, settings: Settings): Promise<Answer<Ticket>> {
    const { logger, tally, cluster } = this.setup;
    if (this.draining) return 'server-closing';
    if (this.count >= this.setup.maxRooms || !this.setup.hasSpareSocket()) return 'server-full';
    const code = randomCode();
    if (this.rooms.has(code) || this.opening.has(code)) return this.create(nickname, settings);
    this.opening.add(code);
    try {
      if (cluster && !(await cluster.claimCode(code))) return await this.create(nickname, settings);
      await cluster?.serveRoom(code, (method, [request]) =>
        method === 'admit' ? this.admit(code, request as JoinRequest) : this.summary(code),
      );
      const room = await CatchmindRoom.open({
        code,
        settings,
        logger,
        tally,
        onGone: () => this.forget(code),
      });
      this.rooms.set(code, room);
      if (this.draining) room.table.close();
    } finally {
      this.opening.delete(code);
      this.events.emit('change');
    }
    tally.roomsCreated++;
    logger.info({ rooms: this.count }, 'Room opened');
    return this.admit(code, { nickname });
  }

  async admit(code: string, request: Omit<JoinRequest, 'protocol'>): Promise<Answer<Ticket>> {
    const room = this.rooms.get(code);
    if (!room || room.table.state.closed) return 'room-not-found';
    const { state } = room.table;
    const { nickname, token: earlier = '' } = request;
    const refusal = joinRefusal(state, playerIdOf(earlier), nickname);
    if (refusal) return refusal;
    const returning = findPlayer(state, playerIdOf(earlier)) !== undefined;
    if (!returning && !this.setup.hasSpareSocket()) return 'server-full';

    const token = returning ? earlier : randomBytes(18).toString('base64url');
    const sessionId = await room.reserve({ playerId: playerIdOf(token), nickname });
    const address = this.setup.publicAddress;
    const where = { name: room.roomName, roomId: code, processId: SOCKET_PATH };
    const publicAddress = address ? `${address}/${API_PATH}` : undefined;
    return { code, token, address, reservation: { sessionId, room: { ...where, publicAddress } } };
  }

  expects(code: string, sessionId: string): boolean {
    return this.rooms.get(code)?.hasReservedSeat(sessionId) ?? false;
  }

  summary(code: string): Answer<RoomSummary> {
    const state = this.rooms.get(code)?.table.state;
    return state && !state.closed ? summaryOf(state) : 'room-not-found';
  }

  /** Rooms that a stranger could join now and find someone in. */
  listed(): RoomSummary[] {
    if (this.draining) return [];
    return [...this.rooms.values()]
      .map((room) => room.table.state)
      .filter(({ settings, emptySince }) => settings.listed && !settings.locked && emptySince === null)
      .map(summaryOf)
      .filter((summary) => !summary.full);
  }

  /** Lobbies close now, and games when they end or the time is up. Resolves when no room is left. */
  async drain(withinMs: number): Promise<void> {
    this.draining = true;
    const closesAt = serverTime() + withinMs;
    for (const room of this.rooms.values()) room.table.dispatch({ type: 'drain', closesAt });
    while (this.count > 0) await once(this.events, 'change');
  }

  private forget(code: string): void {
    this.rooms.delete(code);
    this.setup.cluster?.forgetRoom(code);
    this.setup.logger.info({ rooms: this.count }, 'Room closed');
    this.events.emit('change');
  }
}
