import { MARKS, type ScoreInput, type Mark } from './scores';

const PAUSES_UNMARKED = 3;

export function marksOf(run: { relaxed: boolean; seeded: boolean; pauses: number }): Mark[] {
  const marked = { ...run, paused: run.pauses > PAUSES_UNMARKED };
  return MARKS.filter((mark) => marked[mark]);
}

/** Keys are far quicker than a neck, so a single move by hand marks the whole run as played by hand. */
export function inputOf(steeredBy: { head: boolean; hands: boolean }): ScoreInput {
  return steeredBy.head && !steeredBy.hands ? 'camera' : 'hands';
}
