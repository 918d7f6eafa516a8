import type { Track } from '../../src/games/mileage-run/rules/course';
import { NO_INPUT, type Input, type Run } from '../../src/games/mileage-run/rules/state';
import { newRun, step } from '../../src/games/mileage-run/rules/step';
import { BODY } from '../../src/games/mileage-run/rules/tuning';
import { isFlawless, motionKey, STEPS_PER_CHOICE, stuck } from './runs';
import { search } from './search';

type Key = 'none' | 'slide' | 'jump';

function inputsOf(key: Key): Input[] {
  return Array.from({ length: STEPS_PER_CHOICE }, (_, index) => ({
    ...NO_INPUT,
    jump: key === 'jump' && index === 0,
    slide: key === 'slide',
  }));
}

const INPUTS = { none: inputsOf('none'), slide: inputsOf('slide'), jump: inputsOf('jump') };

function missedCoin({ body, world }: Run): boolean {
  const passed = body.x - BODY.halfWidth - BODY.reach;
  return world.pickups.some(({ kind, spare, x }) => x < passed && kind === 'coin' && !spare);
}

/**
 * Key presses, one input a step, that clear a course unhurt with every coin that the star counts.
 * That is more than the star asks, and shows that its 90% is a share of coins that one run really can collect.
 */
export function solveThreeStars(track: Track, seed: number): Input[] {
  const found = search<Run, Key>({
    start: newRun(track, seed),
    choices: ({ body }) => (body.jumps < 2 ? ['none', 'slide', 'jump'] : ['none', 'slide']),
    advance(before, key) {
      let run = before;
      for (const input of INPUTS[key]) {
        run = step(run, input, track).run;
        if (!isFlawless(run)) return null;
      }
      return missedCoin(run) ? null : run;
    },
    key: (run) => `${motionKey(run)},${run.coins}`,
    isGoal: (run) => run.outcome === 'cleared',
  });
  if (!found.solved) throw stuck('no way to three stars with every coin', track, found.end);
  return found.choices.flatMap((key) => INPUTS[key]);
}
