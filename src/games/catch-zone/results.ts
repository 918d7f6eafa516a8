import { NOT_STEERED } from '../../features/play/runStore';
import { inputOf, marksOf } from '../../features/scores/marks';
import type { NewScore } from '../../features/scores/scores';
import type { GameOptions } from './options';
import type { ZoneState } from './store';

/** Each day's Daily is a different fall, so it has a board of its own. */
export function boardName(mode: GameOptions['mode'], day: string | null): string {
  return day ? `catch-zone/${mode}/${day}` : `catch-zone/${mode}`;
}

export function scoresOf({ options, players, pauses, steeredBy }: ZoneState): NewScore[] {
  const relaxed = options.speedPercent < 100 || options.setup.topLevel !== null;
  return players.map(({ run }, index) => ({
    board: boardName(options.mode, options.day),
    input: inputOf(steeredBy[index] ?? NOT_STEERED),
    score: run.score,
    level: run.level,
    marks: marksOf({ relaxed, seeded: options.seeded, pauses }),
  }));
}
