import type { ClientMessage, Refusal, ServerMessage } from '../protocol.ts';
import type { Answer } from '../words/answer.ts';
import type { OwnWord } from '../words/word.ts';
import { EMPTY_DRAWING, type DrawAction, type Drawing } from './drawing.ts';
import { DEFAULT_SETTINGS, type Settings } from './settings.ts';
import type { ChatEntry, Gain, PictureLabel, Role, RoundEnd, Standing } from './view.ts';

/** Every time in the rules is in milliseconds on the server's clock. */
export interface Player {
  id: string;
  name: string;
  role: Role;
  /** Null while connected. */
  droppedAt: number | null;
  /** Dropped for longer than the grace: rounds no longer wait for this player. */
  away: boolean;
  score: number;
  /** Rounds guessed in a row. */
  streak: number;
  wrongGuesses: number;
  lastGuessAt: number;
  /** When the latest few messages were sent, oldest first. */
  spokeAt: readonly number[];
  /** The players who vote to remove this one. */
  kickVoters: readonly string[];
}

export interface ChoosingPhase {
  kind: 'choosing';
  drawerId: string;
  endsAt: number;
  choices: readonly Answer[];
}

export interface DrawingPhase {
  kind: 'drawing';
  drawerId: string;
  startedAt: number;
  endsAt: number;
  answer: Answer;
  categoryShown: boolean;
  /** The places that hints open, in order, and how many are open. */
  hintPlan: readonly number[];
  hintsOpen: number;
  solved: readonly Gain[];
}

export interface RevealPhase {
  kind: 'reveal';
  drawerId: string;
  endsAt: number;
  answer: Answer | null;
  reason: RoundEnd;
  gains: readonly Gain[];
}

export type Phase =
  | { kind: 'lobby' }
  | ChoosingPhase
  | DrawingPhase
  | RevealPhase
  | { kind: 'ended'; endedAt: number; ranking: readonly Standing[] };

export interface ChatRecord {
  entry: ChatEntry;
  /** Who may read it, when it would give the word away. Fixed as it is said. */
  readers: readonly string[] | null;
}

export interface RoomState {
  code: string;
  random: number;
  settings: Settings;
  /** Longest present first. */
  players: Player[];
  /** Null only in an empty room. */
  hostId: string | null;
  /** Every player's id, next to draw first. It carries on from game to game. */
  queue: readonly string[];
  kicked: readonly string[];
  ownWords: readonly OwnWord[];
  /** The parts of a new list that have come so far. */
  incomingWords: readonly OwnWord[];
  /** Ids of the words drawn, and of those offered, since the list was last used up. */
  usedWords: readonly string[];
  offeredWords: readonly string[];
  phase: Phase;
  round: number;
  totalRounds: number;
  turn: number;
  drawing: Drawing;
  gallery: readonly (PictureLabel & { actions: readonly DrawAction[] })[];
  chat: readonly ChatRecord[];
  /** Since when nobody has been connected. */
  emptySince: number | null;
  /** The server's shutdown deadline. */
  closesAt: number | null;
  closed: boolean;
}

export type RoomEvent =
  | { type: 'join'; playerId: string; nickname: string }
  | { type: 'drop' | 'leave'; playerId: string }
  | { type: 'message'; playerId: string; message: ClientMessage }
  | { type: 'drain'; closesAt: number }
  | { type: 'tick' };

/** What the server must do after a step, in order. */
export type Effect =
  | { type: 'kicked'; playerId: string }
  | { type: 'send'; playerId: string; message: ServerMessage }
  | { type: 'relay'; exceptId: string; message: ServerMessage }
  | { type: 'chat'; record: ChatRecord }
  | { type: 'views' | 'close' };

/** One step's working copy. The room and its players may be assigned to; all else is replaced whole. */
export interface Draft {
  room: RoomState;
  now: number;
  effects: Effect[];
}

/** What a handler answers: why not, or null when it is done. */
export type Outcome = Refusal | null;

export function createRoom(code: string, seed: number, now: number): RoomState {
  return {
    code,
    random: seed,
    settings: DEFAULT_SETTINGS,
    players: [],
    hostId: null,
    queue: [],
    kicked: [],
    ownWords: [],
    incomingWords: [],
    usedWords: [],
    offeredWords: [],
    phase: { kind: 'lobby' },
    round: 0,
    totalRounds: 0,
    turn: 0,
    drawing: EMPTY_DRAWING,
    gallery: [],
    chat: [],
    emptySince: now,
    closesAt: null,
    closed: false,
  };
}
