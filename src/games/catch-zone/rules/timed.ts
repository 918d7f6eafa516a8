import { drawDrop, ENDLESS_RULES } from './endless';
import { addItem, countMiss, end, landingStep, type ModeRules } from './mode';
import type { ItemKind, Run, RunSetup } from './run';
import { STEPS_PER_SECOND, stepsIn, TUNING } from './tuning';

const { seconds: SECONDS, levels: LEVELS, bombPoints: BOMB_POINTS } = TUNING.timed;

/**
 * Timed has no snail, which would give one player more time than the others, and no heart, since misses cost no life.
 */
const REPLACED: Partial<Record<ItemKind, ItemKind>> = { slow: 'pear', heart: 'apple' };

export function isTimedLength(seconds: number): boolean {
  return Number.isInteger(seconds) && seconds >= SECONDS.least && seconds <= SECONDS.most;
}

export function timedSetup(
  seed: number,
  seconds: number = SECONDS.usual,
  topLevel: number | null = null,
): RunSetup {
  if (!isTimedLength(seconds)) {
    throw new RangeError(`Timed lasts ${SECONDS.least} to ${SECONDS.most} whole seconds, not ${seconds}.`);
  }
  return { seed, arcade: true, topLevel, timedSeconds: seconds };
}

function lastStep({ setup }: Run): number {
  return stepsIn(setup.timedSeconds ?? 0);
}

/** Whole seconds left of a Timed run. */
export function timedSecondsLeft(run: Run): number {
  return Math.ceil((lastStep(run) - run.step) / STEPS_PER_SECOND);
}

/** Arcade's items against the clock. Only the time ends a run. */
export const TIMED_RULES: ModeRules = {
  ...ENDLESS_RULES,
  levelAt: (run) =>
    Math.min(Math.floor((run.step * LEVELS) / lastStep(run)) + 1, LEVELS, run.setup.topLevel ?? LEVELS),
  advance(next) {
    const { run } = next;
    if (run.step >= lastStep(run)) return end(next, 'time');
    if (run.step < run.nextSpawnStep) return;
    const drop = drawDrop(run);
    if (landingStep(drop) <= lastStep(run))
      addItem(next, { ...drop, kind: REPLACED[drop.kind] ?? drop.kind });
  },
  // A bomb can take the score back under any goal, so Timed has none.
  onCatch() {},
  onBomb({ run, events }, item) {
    const pointsLost = Math.min(run.score, BOMB_POINTS);
    run.score -= pointsLost;
    run.streak = 0;
    events.push({ type: 'exploded', item, pointsLost });
  },
  onMiss: countMiss,
};
