import { randomInt } from 'node:crypto';
import type { Logger } from 'pino';
import { CLOSE_CODES, decodeClientMessage, type ServerMessage } from '../../games/catchmind/protocol.ts';
import { nextDeadline } from '../../games/catchmind/rules/deadlines.ts';
import { findPlayer, isPlaying } from '../../games/catchmind/rules/roster.ts';
import type { Settings } from '../../games/catchmind/rules/settings.ts';
import {
  createRoom,
  type Effect,
  type RoomEvent,
  type RoomState,
} from '../../games/catchmind/rules/state.ts';
import { step } from '../../games/catchmind/rules/step.ts';
import { entryFor, viewFor, welcomeFor } from '../../games/catchmind/rules/viewFor.ts';
import { costOf, createAllowance, MALFORMED_COST, SNAPSHOT_COST } from './allowance.ts';
import { frameOf } from './colyseus/frame.ts';
import type { Line } from './colyseus/line.ts';
import { countRefusal, type Tally } from './metrics.ts';

/** Never jumps, even when the machine's clock is set. */
export function serverTime(): number {
  return Math.round(performance.timeOrigin + performance.now());
}

export interface TableOptions {
  code: string;
  settings: Settings;
  logger: Logger;
  tally: Tally;
  onClose(): void;
}

interface Occupant {
  line: Line;
  pay: ReturnType<typeof createAllowance>;
}

/** Runs one room's rules: feeds them events and the time, and carries out their effects. */
export class Table {
  state: RoomState;
  private readonly options: TableOptions;
  private readonly occupants = new Map<string, Occupant>();
  private alarm: { at: number; timer: NodeJS.Timeout } | null = null;

  constructor(options: TableOptions) {
    this.options = options;
    const room = createRoom(options.code, randomInt(2 ** 32), serverTime());
    this.state = { ...room, settings: options.settings };
    this.setAlarm();
  }

  /** The newest connection takes the seat. */
  connect(playerId: string, nickname: string, line: Line): void {
    this.hangUp(playerId, CLOSE_CODES.replaced);
    this.dispatch({ type: 'join', playerId, nickname });
    if (this.state.closed) return line.close(CLOSE_CODES.serverClosing);
    if (!findPlayer(this.state, playerId)) return line.close(CLOSE_CODES.joinRefused);
    this.occupants.set(playerId, { line, pay: createAllowance(serverTime()) });
    this.send(playerId, welcomeFor(this.state, playerId, serverTime()));
  }

  disconnect(playerId: string, line: Line, forGood: boolean): void {
    if (this.occupants.get(playerId)?.line !== line) return;
    this.occupants.delete(playerId);
    this.dispatch({ type: forGood ? 'leave' : 'drop', playerId });
  }

  /** `bytes` is null for a frame that is not one of ours. */
  receive(playerId: string, line: Line, bytes: Uint8Array | null): void {
    const occupant = this.occupants.get(playerId);
    if (occupant?.line !== line) return;
    this.options.tally.received++;
    const message = bytes && decodeClientMessage(bytes);
    const now = serverTime();
    if (!occupant.pay(message ? costOf(message) : MALFORMED_COST, now)) {
      // Dropping single messages would leave a drawer with another picture; rejoining restores it.
      this.send(playerId, { type: 'refused', reason: 'too-fast', request: message?.type ?? null });
      this.hangUp(playerId, CLOSE_CODES.flooding);
      this.dispatch({ type: 'drop', playerId });
    } else if (message) this.dispatch({ type: 'message', playerId, message }, now);
    else this.send(playerId, { type: 'refused', reason: 'malformed', request: null });
  }

  dispatch(event: RoomEvent, now = serverTime()): void {
    try {
      const { state, effects } = step(this.state, event, now);
      if (isPlaying(state) && !isPlaying(this.state)) this.options.tally.gamesStarted++;
      this.state = state;
      for (const effect of effects) this.perform(effect);
      this.setAlarm();
    } catch (error) {
      this.options.tally.errors++;
      this.options.logger.error({ err: error, event: event.type }, 'A room could not handle an event');
      // A deadline that cannot be met would be tried again for ever.
      if (event.type === 'tick') this.close();
    }
  }

  close(): void {
    this.state = { ...this.state, closed: true };
    clearTimeout(this.alarm?.timer);
    for (const playerId of this.occupants.keys()) this.hangUp(playerId, CLOSE_CODES.serverClosing);
    this.options.onClose();
  }

  private perform(effect: Effect): void {
    const { occupants, state } = this;
    switch (effect.type) {
      case 'relay':
        return this.broadcast(effect.message, effect.exceptId);
      case 'send':
        return this.send(effect.playerId, effect.message);
      case 'views':
        return occupants.forEach((_, id) => this.send(id, { type: 'view', view: viewFor(state, id) }));
      case 'chat':
        if (!effect.record.readers) return this.broadcast({ type: 'chat', entry: effect.record.entry }, null);
        return occupants.forEach((_, id) => {
          const entry = entryFor(effect.record, id);
          if (entry) this.send(id, { type: 'chat', entry });
        });
      case 'kicked':
        return this.hangUp(effect.playerId, CLOSE_CODES.kicked);
      case 'close':
        return this.close();
    }
  }

  private broadcast(message: ServerMessage, exceptId: string | null): void {
    const frame = frameOf(message);
    this.occupants.forEach(({ line }, playerId) => {
      if (playerId === exceptId) return;
      this.options.tally.sent++;
      line.send(frame);
    });
  }

  private send(playerId: string, message: ServerMessage): void {
    const occupant = this.occupants.get(playerId);
    if (!occupant) return;
    if (message.type === 'refused') countRefusal(this.options.tally, message.reason);
    if (message.type === 'drawing') occupant.pay(SNAPSHOT_COST, serverTime());
    this.options.tally.sent++;
    occupant.line.send(frameOf(message));
  }

  private hangUp(playerId: string, code: number): void {
    const occupant = this.occupants.get(playerId);
    this.occupants.delete(playerId);
    occupant?.line.close(code);
  }

  private setAlarm(): void {
    const at = nextDeadline(this.state)?.at;
    if (at === this.alarm?.at) return;
    clearTimeout(this.alarm?.timer);
    this.alarm = null;
    if (at === undefined) return;
    const timer = setTimeout(
      () => {
        this.alarm = null;
        this.dispatch({ type: 'tick' });
      },
      Math.max(0, at - serverTime()),
    );
    this.alarm = { at, timer };
  }
}
