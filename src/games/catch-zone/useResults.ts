import { useEffect, useState } from 'react';
import { boardOf, saveScore, scoresSlot, type Score } from '../../features/scores/scores';
import { resultsOf } from './results';
import type { Seat, ZoneStore } from './store';

export interface Result {
  seat: Seat;
  saved: Score;
  /** It went straight to the top of its board. */
  newBest: boolean;
}

/** Saves the scores in the very step that ends the game, and returns them for as long as it is over. */
export function useResults(store: ZoneStore): readonly Result[] | null {
  const [results, setResults] = useState<readonly Result[] | null>(null);
  useEffect(
    () =>
      store.subscribe((now, before) => {
        if (now.phase === before.phase) return;
        if (now.phase !== 'over') return setResults(null);
        const saved = resultsOf(now).map(saveScore);
        setResults(
          saved.flatMap((score, player) => {
            const seat = now.seats[player];
            const [top] = boardOf(scoresSlot.get(), score.board, score.input);
            return seat ? { seat, saved: score, newBest: score.score > 0 && top?.id === score.id } : [];
          }),
        );
      }),
    [store],
  );
  return results;
}
