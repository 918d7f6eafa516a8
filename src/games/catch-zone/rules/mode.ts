import type { Cause, Drop, Item, Run, RunEvent } from './run';

/** A step in progress. `run` is the step's own copy, and may be changed. */
export interface Stepped {
  run: Run;
  events: RunEvent[];
}

/** What a mode adds to the falling and catching that all modes share. */
export interface ModeRules {
  levelAt(run: Run): number;
  /** Runs once a step, after the catching: drops new items, and ends a run whose time is up. */
  advance(next: Stepped): void;
  /** A fruit was caught, and `points` were added for it. */
  onCatch(next: Stepped, item: Item, points: number): void;
  /** A bomb was caught with no shield. */
  onBomb(next: Stepped, item: Item): void;
  onHeart(next: Stepped): void;
  /** A fruit left the bottom edge. */
  onMiss(next: Stepped, item: Item): void;
}

export function addItem({ run, events }: Stepped, drop: Drop): void {
  const item = { ...drop, id: run.nextItemId++, passed: false };
  run.items = [...run.items, item];
  events.push({ type: 'spawned', item });
}

export function countMiss({ run, events }: Stepped, item: Item): void {
  run.misses++;
  run.streak = 0;
  events.push({ type: 'missed', item });
}

export function end({ run, events }: Stepped, cause: Cause): void {
  run.over = cause;
  events.push({ type: 'over', cause });
}

/** The step in which an item reaches the basket line. */
export function landingStep({ bornStep, fallSteps }: Drop): number {
  return bornStep + fallSteps;
}
