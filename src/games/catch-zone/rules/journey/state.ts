import type { Drop, Fruit, Item, Zone } from '../run';
import { JOURNEY } from '../tuning';

/** An event that a pattern has scheduled for a later step. */
export type PatternCue = { step: number } & (
  { type: 'drop'; drop: Drop } | { type: 'order'; wants: readonly Fruit[]; untilStep: number }
);

export interface Order {
  /** Counts the stage's customers from 1. */
  number: number;
  wants: readonly Fruit[];
  /** Which of `wants` have been caught. */
  got: readonly boolean[];
  untilStep: number;
}

export interface Fight {
  damage: number;
  phase: number;
  /** How many patterns it has thrown in this phase. */
  thrown: number;
  /** The lanes that it is about to bomb, until `warningUntilStep`. */
  warning: readonly Zone[];
  warningUntilStep: number;
  /** The basket's lane when something last landed, which is where an aimed pattern goes. */
  aim: Zone;
}

/** What a stage adds to a run. */
export interface Journey {
  hearts: number;
  heartsLost: number;
  /** Earliest first. */
  cues: readonly PatternCue[];
  /** The step in which the last row laid out so far lands; 0 before any. */
  laidUntilStep: number;
  /** Catches towards the next fever. */
  meter: number;
  /** 0 outside a fever. */
  feverUntilStep: number;
  order: Order | null;
  customers: number;
  /** The steps in which the latest few things were caught. */
  catchSteps: readonly number[];
  /** Unused on a stage with no boss. */
  fight: Fight;
}

export type JourneyEvent =
  | { type: 'feverBegan' | 'feverEnded' | 'orderPlaced' | 'orderLapsed' | 'bossWarned' | 'bossAngered' }
  | { type: 'orderServed'; item: Item; points: number }
  | { type: 'bossHit' | 'bossHealed'; item: Item }
  | { type: 'bossBeaten'; points: number };

export const NEW_JOURNEY: Journey = {
  hearts: JOURNEY.hearts,
  heartsLost: 0,
  cues: [],
  laidUntilStep: 0,
  meter: 0,
  feverUntilStep: 0,
  order: null,
  customers: 0,
  catchSteps: [],
  fight: { damage: 0, phase: 0, thrown: 0, warning: [], warningUntilStep: 0, aim: 'center' },
};
