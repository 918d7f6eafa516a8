import type { GameEnd, SeatView, SharedView, Standing } from '../../../../rooms/view.ts';
import type { Fall } from './fall.ts';
import type { RaceSettings } from './settings.ts';

export interface RacePlayerView extends SeatView {
  ready: boolean;
  /** Their page says that the camera sees them. */
  tracking: boolean;
  /** From 0. Null without teams, and for a host who watches. */
  team: number | null;
  /** Null for whoever is not in this round. */
  roundScore: number | null;
  /** The total of all rounds, this one included. */
  score: number;
}

export interface RaceStanding extends Standing {
  team: number | null;
  /** One for each round that was begun. Null where the player was not in it. */
  roundScores: (number | null)[];
}

export interface TeamStanding {
  team: number;
  /** Its players' total. */
  score: number;
  rank: number;
  size: number;
}

/** The last finished game. */
export interface RaceResults {
  /** Rises with every game of the room. */
  gameNumber: number;
  cause: GameEnd;
  /** How many rounds were begun. */
  rounds: number;
  ranking: RaceStanding[];
  /** Empty without teams. */
  teams: TeamStanding[];
}

/** `endsAt` is in milliseconds on the server's clock. */
export type RacePhase =
  | { kind: 'lobby' }
  /**
   * `countdown` comes before each round, and again after a pause. `finishing` waits for the moves that are
   * still on their way. `scores` shows the standings between rounds.
   */
  | { kind: 'countdown' | 'racing' | 'finishing' | 'scores'; endsAt: number }
  | { kind: 'ended'; endedAt: number };

/** All that one player may know about the room. */
export interface RaceView extends SharedView {
  players: RacePlayerView[];
  settings: RaceSettings;
  /** From 1; 0 in the lobby. */
  round: number;
  phase: RacePhase;
  /** This round's fall, from its countdown until the next round's. Null between games. */
  fall: Fall | null;
  /** When the host paused the game. */
  pausedAt: number | null;
  /** The last game's results. Shown to those who were in the room for it, until the next game ends. */
  results: RaceResults | null;
}
