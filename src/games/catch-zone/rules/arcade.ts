import type { Run } from './run';
import { STEPS_PER_SECOND, TUNING } from './tuning';

/** How many steps of the rules slow motion lasts. */
export const SLOW_STEPS = (TUNING.slow.seconds * STEPS_PER_SECOND * TUNING.slow.speedPercent) / 100;

export function comboMultiplier({ setup, streak }: Run): number {
  return (setup.arcade && TUNING.combos.find(({ from }) => streak >= from)?.multiplier) || 1;
}

function isSlow(run: Run): boolean {
  return run.step < run.slowUntilStep;
}

/** Slow motion changes only how fast the steps come, never what happens in them, so a seed drops the same items. */
export function worldSpeed(run: Run): number {
  return isSlow(run) ? TUNING.slow.speedPercent / 100 : 1;
}

/** Whole real seconds of slow motion left. */
export function slowSecondsLeft(run: Run): number {
  return Math.max(0, Math.ceil(((run.slowUntilStep - run.step) * TUNING.slow.seconds) / SLOW_STEPS));
}
