import type { CoursePiece, Track } from '../../../src/games/mileage-run/rules/course';
import { NO_INPUT, type Input, type Run, type RunEvent } from '../../../src/games/mileage-run/rules/state';
import { newRun, step } from '../../../src/games/mileage-run/rules/step';

export const JUMP: Input = { ...NO_INPUT, jump: true };
export const SLIDE: Input = { ...NO_INPUT, slide: true };
export const STAY_UP: Input = { ...NO_INPUT, stayUp: true };

/** 200 m at 6 m/s, which is 0.1 m a step. */
export function trackWith(pieces: CoursePiece[], changes: Partial<Track> = {}): Track {
  const openingSteps = [{ name: 'test', lengthMetres: 150, pieces }];
  const courseProfile = { metresPerSecond: 6, openingSteps, loopSteps: [] };
  return { targetDistance: 200, timeLimit: 60, clearMileageReward: 500, courseProfile, ...changes };
}

/** A run to drive step by step, which keeps all that happened. */
export function drive(track: Track, seed = 0) {
  const driver = {
    run: newRun(track, seed),
    events: [] as RunEvent[],
    steps(count: number, input = NO_INPUT) {
      for (let index = 0; index < count; index++) {
        const stepped = step(driver.run, input, track);
        driver.run = stepped.run;
        driver.events.push(...stepped.events);
      }
      return driver;
    },
    until(done: (run: Run) => unknown, input = NO_INPUT) {
      for (let count = 0; !done(driver.run); count++) {
        if (count > 20_000) throw new Error(`Still waiting at ${driver.run.body.x} m`);
        driver.steps(1, input);
      }
      return driver;
    },
    to: (metres: number, input = NO_INPUT) => driver.until(({ body }) => body.x >= metres - 1e-6, input),
    jump: () => driver.steps(1, JUMP),
    count: (type: RunEvent['type']) => driver.events.filter((event) => event.type === type).length,
  };
  return driver;
}
