import type { Stage } from './journey/stage';
import { NEW_JOURNEY, type Journey, type JourneyEvent } from './journey/state';
import { TUNING } from './tuning';

export const ZONES = ['left', 'center', 'right'] as const;
export const FRUITS = ['apple', 'pear', 'orange'] as const;
export const SPECIALS = ['shield', 'slow', 'heart'] as const;

export type Zone = (typeof ZONES)[number];
/** Melons and cherries fall only in the Journey. */
export type Fruit = (typeof FRUITS)[number] | 'melon' | 'cherry';
export type Special = (typeof SPECIALS)[number];
export type ItemKind = Fruit | Special | 'bomb';
export type Cause = 'bomb' | 'misses' | 'hearts' | 'time' | 'cleared';

/** Everything that decides which items fall, and when. */
export interface RunSetup {
  seed: number;
  /** Combos and special items. */
  arcade: boolean;
  topLevel: number | null;
  /** Makes the run Timed: see `timedSetup`. */
  timedSeconds?: number;
  /** Makes the run a stage of the Journey: see `stageSetup`. */
  stage?: Stage;
}

export interface Item {
  id: number;
  kind: ItemKind;
  /** The lane that it lands in. */
  zone: Zone;
  bornStep: number;
  /** Steps from the top edge to the basket line. */
  fallSteps: number;
  /** It went past the basket line uncaught. */
  passed: boolean;
  /** It appears in this lane and drifts to `zone`. */
  driftsFrom?: Zone;
  /** It is frozen: the first catch only sends it to this lane. */
  bouncesTo?: Zone;
  /** Steps from the first catch to the second. */
  bounceSteps?: number;
  /** It was frozen, and was caught once in this lane. */
  bouncedFrom?: Zone;
  speed?: 'slow' | 'fast';
  /** Set when it lands together with another fruit: whether it is the most valuable of them. */
  choice?: 'richest' | 'poorer';
  /** It lands during a fever. */
  golden?: boolean;
}

/** An item that is scheduled but has not appeared yet. */
export type Drop = Omit<Item, 'id' | 'passed'>;

export interface Run {
  setup: RunSetup;
  /** Steps played so far. Slow motion and Relaxed make each step last longer. */
  step: number;
  randomState: number;
  nextSpawnStep: number;
  nextItemId: number;
  /** Stays the same array until an item appears, passes or is removed, so React can skip renders. */
  items: readonly Item[];
  zone: Zone;
  level: number;
  score: number;
  misses: number;
  caught: number;
  /** Fruit caught since the last miss. */
  streak: number;
  shield: boolean;
  slowUntilStep: number;
  over: Cause | null;
  /** Null outside the Journey. The same object for as long as nothing in it changes. */
  journey: Journey | null;
}

export type RunEvent =
  | { type: 'spawned' | 'passed' | 'missed' | 'shielded' | 'collected' | 'cracked'; item: Item }
  | { type: 'exploded'; item: Item; pointsLost?: number }
  | { type: 'caught'; item: Item; points: number }
  | { type: 'levelUp'; level: number }
  | { type: 'goal' }
  | { type: 'over'; cause: Cause }
  | JourneyEvent;

export function newRun(setup: RunSetup): Run {
  return {
    setup,
    step: 0,
    randomState: setup.seed,
    nextSpawnStep: 1,
    nextItemId: 1,
    items: [],
    zone: 'center',
    level: 1,
    score: 0,
    misses: 0,
    caught: 0,
    streak: 0,
    shield: false,
    slowUntilStep: 0,
    over: null,
    journey: setup.stage ? NEW_JOURNEY : null,
  };
}

export function isFruit(kind: ItemKind): kind is Fruit {
  return kind in TUNING.points;
}

/** The zone one lane over, stopping at the edge. */
export function zoneBeside(zone: Zone, by: -1 | 1): Zone {
  return ZONES[ZONES.indexOf(zone) + by] ?? zone;
}
