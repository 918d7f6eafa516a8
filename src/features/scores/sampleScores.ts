import type { Score } from './scores';

/** For stories. */
export function sampleScore(score: number, changes: Partial<Score> = {}): Score {
  const level = Math.ceil(score / 2500) || 1;
  const playedAtMs = Date.UTC(2027, 0, 15);
  return {
    id: `${score}`,
    board: 'sample',
    input: 'camera',
    score,
    level,
    playedAtMs,
    marks: [],
    name: '',
    namedAtMs: 0,
    ...changes,
  };
}
