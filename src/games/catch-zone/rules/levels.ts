import { STEPS_PER_SECOND, TUNING } from './tuning';

export type Difficulty = 'easy' | 'normal' | 'hard' | 'veryHard';

const LEVEL_STEPS = TUNING.levelSeconds * STEPS_PER_SECOND;

export function levelAt(step: number, topLevel: number | null): number {
  return Math.min(Math.floor(step / LEVEL_STEPS) + 1, topLevel ?? Infinity);
}

/** Whole seconds left of the level, 20 down to 1. */
export function levelSecondsLeft(step: number): number {
  return Math.ceil((LEVEL_STEPS - (step % LEVEL_STEPS)) / STEPS_PER_SECOND);
}

/** Steps an item takes from the top edge to the basket line. */
export function fallSteps(level: number): number {
  const { first, lessPerLevel, fastest } = TUNING.fallMs;
  return (Math.max(fastest, first - lessPerLevel * (level - 1)) * STEPS_PER_SECOND) / 1000;
}

export function spawnGapSteps(level: number): { min: number; max: number } {
  const { min, max } = TUNING.spawnGapPercent;
  return { min: Math.ceil((fallSteps(level) * min) / 100), max: Math.floor((fallSteps(level) * max) / 100) };
}

export function difficultyOf(level: number): Difficulty {
  if (level <= 2) return 'easy';
  if (level <= 4) return 'normal';
  return level === 5 ? 'hard' : 'veryHard';
}
