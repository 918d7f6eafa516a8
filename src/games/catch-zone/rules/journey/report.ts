import type { Run } from '../run';
import { step } from '../step';
import { JOURNEY, STEPS_PER_SECOND } from '../tuning';
import { journeyOf, stageOf } from './accessors';
import { fightSecondsLeft } from './boss';
import { closingStep } from './rules';

/** For finishing, for reaching the stage's points, and for losing no heart. */
export type Star = 'finish' | 'points' | 'hearts';

/** The stars that a run has earned. None is earned without finishing. */
export function starsOf(run: Run): Star[] {
  if (run.over !== 'cleared') return [];
  const stars: Star[] = ['finish'];
  if (run.score >= stageOf(run).goal) stars.push('points');
  if (journeyOf(run).heartsLost === 0) stars.push('hearts');
  return stars;
}

/** Whole seconds until a stage is cleared or, against a boss, lost. */
export function stageClock(run: Run): { secondsLeft: number; totalSeconds: number } {
  if (stageOf(run).boss) return { secondsLeft: fightSecondsLeft(run), totalSeconds: JOURNEY.boss.seconds };
  // The patterns are laid out in the first step.
  const lastStep = closingStep(run.step === 0 ? step(run, run.zone).run : run);
  return {
    // A fever may have kept the stage going beyond its last step.
    secondsLeft: Math.max(0, Math.ceil((lastStep - run.step) / STEPS_PER_SECOND)),
    totalSeconds: Math.ceil(lastStep / STEPS_PER_SECOND),
  };
}

/** How far a run got, from 0 to 1: through the stage, or through the boss's health. */
export function shareDone(run: Run): number {
  const { boss } = stageOf(run);
  return boss ? journeyOf(run).fight.damage / boss.health : run.step / closingStep(run);
}
