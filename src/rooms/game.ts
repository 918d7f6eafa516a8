import type * as v from 'valibot';
import type { MemoryUse } from './memoryBudget.ts';
import type { Message } from './protocol.ts';
import type { Draft, HandlerResult, Seat, SharedState } from './state.ts';
import type { GameEnd, SeatNote, SharedView } from './view.ts';

/**
 * `left` and `kicked` are reported while the player still has the seat, and `emptied` after the last player has gone.
 */
export type SeatChange = SeatNote | { code: 'dropped' | 'emptied' };

/**
 * What a game adds to a room: its settings, rules and views. Seats, the host, kicks, reconnection and
 * draining are the room's. Every function is pure: the time is `draft.now`, and chance is `room.random`.
 */
export interface RoomGame<
  State extends SharedState = SharedState,
  Player extends Seat = Seat,
  Own extends Message = Message,
> {
  /** How requests name the game. */
  name: string;
  defaultSettings: State['settings'];
  /** Validates any subset of the settings. */
  settingsSchema: v.GenericSchema<unknown, Partial<State['settings']>>;
  /** Those of the game's own settings that may change while it runs. */
  liveSettings: readonly string[];
  /** For all that a client may send: the shared messages, `role`, `settings` and the game's own. */
  messageSchema: v.GenericSchema<unknown, Message>;
  /** The types of the game's own messages that only the host may send. */
  hostOnly: readonly string[];
  /** What each of the game's own messages costs in the socket's rate limit, if more than 1. */
  costs: Readonly<Record<string, number>>;

  createState(shared: SharedState): State;
  createPlayer(seat: Seat): Player;

  /** The room has checked that no game runs and that enough players are there. */
  start(draft: Draft<State>): HandlerResult;
  /** Must enter the phase `ended`. */
  stop(draft: Draft<State>, cause: GameEnd): void;
  /** Must enter the phase `lobby`. */
  returnToLobby(draft: Draft<State>): void;
  receive(draft: Draft<State>, player: Player, message: Own): HandlerResult;
  /** Returns a refusal if the game cannot let this player change to `role` now. */
  refuseRole?(room: State, player: Player, role: string): HandlerResult;
  onSeatChange(draft: Draft<State>, player: Player, change: SeatChange): void;
  /** Runs after every change during a game, so that the game advances if the player it was waiting for has left. */
  moveOn(draft: Draft<State>): void;
  /** When the game next does something by itself. Null, as in a pause, if it only waits. */
  nextDeadline(room: State): number | null;
  /** `draft.now` is the deadline, however late the timer was. */
  meetDeadline(draft: Draft<State>): void;

  /** Everything that one player may know. It must not be mutated later, because the next view is compared with it. */
  view(room: State, viewer: Player, shared: Omit<SharedView, 'players' | 'phase'>): SharedView;
  /** What a new connection needs beside the view. It is added to the welcome. */
  snapshot(room: State, viewer: Player): object;
  /** Added to the room's summary. */
  summary(room: State): object;

  /** For a game that keeps enough to count against the process's memory budget. */
  memory?: {
    measure(room: State): MemoryUse;
    dropOldest(draft: Draft<State>): void;
  };
}
