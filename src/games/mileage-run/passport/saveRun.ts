import { NOT_STEERED } from '../../../features/play/runStore';
import { inputOf, marksOf } from '../../../features/scores/marks';
import { boardOf, saveScore, scoresSlot, type Score } from '../../../features/scores/scores';
import { earn } from '../../../features/wallet/wallet';
import { isEndless } from '../maps/route';
import type { MapDefinition } from '../maps/mapDefinition';
import { resultOf, starCount, type RunResult } from '../rules/result';
import type { RunnerState } from '../store';
import { passportSlot, withStamp } from './passport';

export function boardName({ mapId }: MapDefinition): string {
  return `mileage-run/${mapId}`;
}

export interface SavedRun {
  result: RunResult;
  /** Null for a run that is not on its board. */
  score: Score | null;
  /** The first on the board for this way of steering, which may be this run. */
  best: Score | null;
  atMs: number;
}

/** An endless run is ranked by its metres, and a map's by its mileage, if it was cleared. */
function rankOf(map: MapDefinition, result: RunResult): Pick<Score, 'score' | 'level'> | null {
  if (isEndless(map)) return { score: result.metres, level: result.countries };
  return result.outcome === 'cleared' ? { score: result.mileage, level: starCount(result) } : null;
}

/** Pays, stamps and ranks a run. A run that was quit is saved like a lost one. */
export function saveRun(map: MapDefinition, { run, options, steeredBy, pauses }: RunnerState): SavedRun {
  const result = resultOf(run, map);
  const stars = starCount(result);
  const atMs = Date.now();
  earn(result.mileage);
  if (stars > 0) passportSlot.update((passport) => withStamp(passport, map, { stars, atMs }));

  const rank = rankOf(map, result);
  if (!rank) return { result, atMs, score: null, best: null };
  const { id, board, input } = saveScore({
    ...rank,
    board: boardName(map),
    input: inputOf(steeredBy[0] ?? NOT_STEERED),
    marks: marksOf({ relaxed: options.speedPercent < 100, seeded: options.seeded, pauses }),
  });
  const ranked = boardOf(scoresSlot.get(), board, input);
  return { result, atMs, score: ranked.find((score) => score.id === id) ?? null, best: ranked[0] ?? null };
}
