import type { Drop, Fruit, RunSetup, Zone } from '../run';

/** One thing in a pattern's row. */
export type PatternPiece = Pick<Drop, 'kind' | 'zone' | 'driftsFrom' | 'bouncesTo' | 'speed' | 'choice'>;

/** A few rows of items that land a beat apart. Made by `pattern`. */
export interface Pattern {
  name: string;
  /** In the order of landing. */
  rows: readonly (readonly PatternPiece[])[];
  /** A customer asks for these while the pattern falls. */
  order?: readonly Fruit[];
  /** Scales the time between rows for this pattern: at 50 they land twice as fast. */
  beatPercent?: number;
}

/** A pattern that depends on where the basket is when the boss takes aim. Made by `aimed`. */
export type AimedPattern = Record<Zone, Pattern>;

/** The catch that costs a boss one health: any fruit, a drifting one, an order's last, a frozen one's second, a fast one. */
export type Weakness = 'fruit' | 'drifting' | 'order' | 'frozen' | 'fast';

export interface Boss {
  health: number;
  weakness: Weakness;
  /** It wins back one health for each fruit that would have hurt it and was missed. */
  heals?: boolean;
  /** Each phase has an equal share of the health, and throws its patterns in turn, over and over. */
  phases: readonly (readonly (Pattern | AimedPattern)[])[];
}

interface StageBase {
  /** From the top edge to the basket line, at the usual speed. */
  fallSeconds: number;
  /** From one row of a pattern to the next. */
  beatSeconds: number;
  /** The points that the second star asks for. */
  goal: number;
}

export type Stage = StageBase &
  ({ patterns: readonly Pattern[]; boss?: never } | { boss: Boss; patterns?: never });

/** A stage has nothing random in it, so its seed is unused. */
export function stageSetup(stage: Stage): RunSetup {
  return { seed: 0, arcade: true, topLevel: null, stage };
}
