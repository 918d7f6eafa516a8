import { inputOf, marksOf } from '../../features/scores/marks';
import type { NewScore } from '../../features/scores/scores';
import type { Mode } from './plan';
import type { ZoneState } from './store';

/** Each day's Daily is a different fall, so it has a board of its own. */
export function boardName(mode: Mode, day: string | null): string {
  return day ? `catch-zone/${mode}/${day}` : `catch-zone/${mode}`;
}

export function resultsOf({ plan, seats, pauses }: ZoneState): NewScore[] {
  const relaxed = plan.speedPercent < 100 || plan.setup.topLevel !== null;
  return seats.map(({ run, steeredBy }) => ({
    board: boardName(plan.mode, plan.day),
    input: inputOf(steeredBy),
    score: run.score,
    level: run.level,
    marks: marksOf({ relaxed, seeded: plan.seeded, pauses }),
  }));
}
