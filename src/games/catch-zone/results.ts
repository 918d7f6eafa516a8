import { MARKS, type Input, type Mark, type NewScore } from '../../features/scores/scores';
import type { Mode } from './plan';
import type { Seat, ZoneState } from './store';

const PAUSES_UNMARKED = 3;

/** Each day's Daily is a different fall, so it has a board of its own. */
export function boardName(mode: Mode, day: string | null): string {
  return day ? `catch-zone/${mode}/${day}` : `catch-zone/${mode}`;
}

/** Keys are far quicker than a neck, so one touch of them makes a hand run. */
export function inputOf({ steeredBy }: Seat): Input {
  return steeredBy.head && !steeredBy.hands ? 'camera' : 'hands';
}

export function resultsOf({ plan, seats, pauses }: ZoneState): NewScore[] {
  const marked: Record<Mark, boolean> = {
    relaxed: plan.speedPercent < 100 || plan.setup.topLevel !== null,
    seeded: plan.seeded,
    paused: pauses > PAUSES_UNMARKED,
  };
  return seats.map((seat) => ({
    board: boardName(plan.mode, plan.day),
    input: inputOf(seat),
    score: seat.run.score,
    level: seat.run.level,
    marks: MARKS.filter((mark) => marked[mark]),
  }));
}
