import { INPUTS, scoresSlot, type Score } from '../scores';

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

const NAMES = ['Tangerine', '사과대장', 'Mina', '', '도윤'];

/** Starts a story's scores afresh. Each board has this many by head, and half as many by hand. */
export function setScores(rowsByBoard: Record<string, number>): void {
  const scores = Object.entries(rowsByBoard).flatMap(([board, rows]) =>
    INPUTS.flatMap((input) =>
      Array.from({ length: input === 'camera' ? rows : Math.floor(rows / 2) }, (_, place) =>
        sampleScore(7400 - place * 650, {
          id: `${board} ${input} ${place}`,
          board,
          input,
          name: NAMES[place % NAMES.length],
        }),
      ),
    ),
  );
  scoresSlot.update(() => scores);
}
