import { MARKS, type ScoreInput, type Mark } from './scores';

const PAUSES_UNMARKED = 3;

export function marksOf(run: { relaxed: boolean; seeded: boolean; pauses: number }): Mark[] {
  const marked = { ...run, paused: run.pauses > PAUSES_UNMARKED };
  return MARKS.filter((mark) => marked[mark]);
}

/** Keys are far quicker than a neck, so one move made with them makes a hand run. */
export function inputOf(steeredBy: { head: boolean; hands: boolean }): ScoreInput {
  return steeredBy.head && !steeredBy.hands ? 'camera' : 'hands';
}
