import { openRandom } from '../../src/core/random';
import { starsOf, type Star } from '../../src/games/catch-zone/rules/journey/report';
import type { Stage } from '../../src/games/catch-zone/rules/journey/stage';
import type { BasketMove } from '../../src/games/catch-zone/rules/replay';
import { ZONES, type Run } from '../../src/games/catch-zone/rules/run';
import { stepsIn } from '../../src/games/catch-zone/rules/tuning';
import { playUntil, startStage, steeringOf } from './play';
import { nextRow, rankLanes, turn } from './rows';

const REACTION_STEPS = { min: stepsIn(0.5), max: stepsIn(0.7) };
const ONE_WRONG_IN = 10;

/**
 * A player who goes for the best lane of each row, 500–700 ms after it shows and not before the row before has landed.
 * One move in ten ends in either of the other lanes, and is not put right.
 */
function simulate(stage: Stage, seed: number): Run {
  const random = openRandom(seed);
  const moves: BasketMove[] = [];
  const steering = steeringOf(moves);
  let run = startStage(stage);
  for (let row = nextRow(run); row; row = nextRow(run)) {
    const { zone: from, step: turnedAt } = moves.at(-1) ?? { zone: 'center', step: 0 };
    const best = rankLanes(row, from)[0]!;
    const wrong = best !== from && random.between(1, ONE_WRONG_IN) === 1;
    const to = wrong ? random.pick(ZONES.filter((zone) => zone !== best)) : best;
    const seenAt = row.shownAt + random.between(REACTION_STEPS.min, REACTION_STEPS.max);
    moves.push(...turn(from, to, Math.max(run.step, turnedAt, seenAt)));
    run = playUntil(run, row.landsAt, steering);
  }
  return playUntil(run, Infinity, steering);
}

/** The shares of simulated players, in percent, who earn each star. */
export function starRates(stage: Stage, players: number) {
  const runs = Array.from({ length: players }, (_, seed) => simulate(stage, seed));
  const stars = runs.map(starsOf);
  const percent = (star: Star) =>
    Math.round((100 * stars.filter((earned) => earned.includes(star)).length) / players);
  const scores = runs.filter(({ over }) => over === 'cleared').map(({ score }) => score);
  return {
    finished: percent('finish'),
    points: percent('points'),
    unhurt: percent('hearts'),
    medianScore: scores.sort((a, b) => a - b)[scores.length >> 1] ?? 0,
  };
}
