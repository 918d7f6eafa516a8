import { inputOf, marksOf } from '../../../features/scores/marks';
import { boardOf, saveScore, scoresSlot, type Score } from '../../../features/scores/scores';
import { earn } from '../../../features/wallet/wallet';
import type { MapDefinition } from '../maps/mapDefinition';
import { starCount, type Result } from '../rules/result';
import type { RunnerState } from '../store';
import { passportSlot, withStamp } from './passport';

export function boardName({ mapId }: MapDefinition): string {
  return `mileage-run/${mapId}`;
}

export interface SavedRun {
  result: Result;
  /** Only a clear goes on the board, with its mileage as the score and its stars as the level. */
  score: Score | null;
  isBest: boolean;
  atMs: number;
}

/** Pays a finished run's mileage, cleared or not, and stamps and ranks a clear. */
export function saveRun(
  map: MapDefinition,
  result: Result,
  { plan, steeredBy, pauses }: RunnerState,
): SavedRun {
  const stars = starCount(result);
  const atMs = Date.now();
  earn(result.mileage);
  if (stars === 0) return { result, atMs, score: null, isBest: false };

  passportSlot.update((passport) => withStamp(passport, map, { stars, atMs }));
  const score = saveScore({
    board: boardName(map),
    input: inputOf(steeredBy),
    score: result.mileage,
    level: stars,
    marks: marksOf({ relaxed: plan.speedPercent < 100, seeded: plan.seeded, pauses }),
  });
  return {
    result,
    atMs,
    score,
    isBest: boardOf(scoresSlot.get(), score.board, score.input)[0]?.id === score.id,
  };
}
