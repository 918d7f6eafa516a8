import type { Run } from '../run';
import { journeyOf, stageOf } from './access';

/** The three stars, each earned apart from the others. None is earned without finishing. */
export interface StageStars {
  finished: boolean;
  points: boolean;
  unhurt: boolean;
}

export function starsOf(run: Run): StageStars {
  const finished = run.over === 'cleared';
  return {
    finished,
    points: finished && run.score >= stageOf(run).goal,
    unhurt: finished && journeyOf(run).heartsLost === 0,
  };
}

export function starCount({ finished, points, unhurt }: StageStars): number {
  return Number(finished) + Number(points) + Number(unhurt);
}
