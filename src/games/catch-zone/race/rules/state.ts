import type * as shared from '../../../../rooms/state.ts';
import type { Fall } from './fall.ts';
import type { RoundProgress, RaceRefusal } from './protocol.ts';
import { DEFAULT_SETTINGS, type RaceSettings } from './settings.ts';
import type { RacePhase, RaceResults } from './view.ts';

export interface Player extends shared.Seat {
  ready: boolean;
  tracking: boolean;
  /** Set when they enter their first round of a game. */
  team: number | null;
  /** The total of all rounds, this one included. */
  score: number;
  /** By round, from 1. */
  roundScores: Readonly<Record<number, number>>;
  /** Null for whoever is not in this round. */
  progress: RoundProgress | null;
  /** Their page has sent its last moves of this round. */
  finished: boolean;
}

export interface RaceState extends shared.SharedState {
  settings: RaceSettings;
  players: Player[];
  absent: Player[];
  phase: RacePhase;
  gameNumber: number;
  round: number;
  /** How many rounds this room has begun, in all its games. */
  turn: number;
  fall: Fall | null;
  pausedAt: number | null;
  /** While racing, when the scores are next sent. */
  scoresAt: number;
  /** The last finished game's results, and the players who were in the room to see them. */
  results: { view: RaceResults; viewerIds: readonly string[] } | null;
}

export type Draft = shared.Draft<RaceState>;
export type HandlerResult = shared.HandlerResult<RaceRefusal>;

export const NO_GAME = { team: null, score: 0, roundScores: {}, progress: null, finished: false } as const;

export function createPlayer(seat: shared.Seat): Player {
  return { ...seat, ...NO_GAME, ready: false, tracking: false };
}

export function createState(room: shared.SharedState): RaceState {
  return {
    ...room,
    settings: DEFAULT_SETTINGS,
    players: [],
    absent: [],
    phase: { kind: 'lobby' },
    gameNumber: 0,
    round: 0,
    turn: 0,
    fall: null,
    pausedAt: null,
    scoresAt: 0,
    results: null,
  };
}
