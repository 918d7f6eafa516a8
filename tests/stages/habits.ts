import { range } from '../../src/core/range';
import { starsOf } from '../../src/games/catch-zone/rules/journey/report';
import type { Stage } from '../../src/games/catch-zone/rules/journey/stage';
import { ZONES, type Zone } from '../../src/games/catch-zone/rules/run';
import { stepsIn } from '../../src/games/catch-zone/rules/tuning';
import { UnfairStage } from './neck';
import { playUntil, startStage, type Steering } from './play';

const ROUNDS: readonly (readonly Zone[])[] = [
  ['left', 'center'],
  ['center', 'right'],
  ['left', 'right'],
  ['left', 'center', 'right'],
  ['right', 'center', 'left'],
  ['left', 'center', 'right', 'center'],
];

/** Keeping still, and each round of lanes from each of its lanes, at paces from 0.3 to 3 s a lane and at the stage's own beat. */
function* habits({ beatSeconds }: Stage): Generator<[name: string, steering: Steering]> {
  for (const zone of ZONES) yield [`keeping ${zone}`, () => zone];
  for (const pace of new Set([
    ...range(stepsIn(0.3), stepsIn(3), stepsIn(0.1)),
    stepsIn(beatSeconds),
    stepsIn(2 * beatSeconds),
  ])) {
    for (const round of ROUNDS) {
      for (let first = 0; first < round.length; first++) {
        const name = `${round.join('-')} from lane ${first + 1} of them, every ${pace} steps`;
        yield [name, (step) => round[(first + Math.floor(step / pace)) % round.length]!];
      }
    }
  }
}

/** Shows that no way of playing without looking earns a second star. Returns how many were tried. */
export function proveNoHabit(stage: Stage): number {
  let tried = 0;
  for (const [name, steering] of habits(stage)) {
    const run = playUntil(startStage(stage), Infinity, steering);
    if (starsOf(run).length > 1) throw new UnfairStage(`a second star is earned by ${name}`);
    tried++;
  }
  return tried;
}
