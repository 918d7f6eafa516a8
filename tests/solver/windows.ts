import { STANDING } from '../../src/games/mileage-run/rules/body';
import type { Track } from '../../src/games/mileage-run/rules/course';
import { wholeWorld } from '../../src/games/mileage-run/rules/spawner';
import type { Hazard } from '../../src/games/mileage-run/rules/state';
import { newRun, step } from '../../src/games/mileage-run/rules/step';
import { STEP_SECONDS, stepsIn } from '../../src/games/mileage-run/rules/tuning';

const RUN_UP_SECONDS = 1.5;

/** For how many steps a move begun at that step gets past the hazard, taken alone. */
function passingSteps(track: Track, hazard: Hazard, stayUp: boolean): number {
  const start = newRun(track, 0);
  const x = hazard.from - RUN_UP_SECONDS * track.courseProfile.metresPerSecond;
  const world = { ...start.world, hazards: [hazard], pickups: [], lessons: [], laidMetres: Infinity };
  let passing = 0;
  for (let jumpAt = 0; jumpAt < stepsIn(RUN_UP_SECONDS + 0.2); jumpAt++) {
    let run = { ...start, world, body: { ...STANDING, x } } as typeof start;
    for (let index = 0; !run.outcome && run.hits === 0 && run.body.x < hazard.to + 0.5; index++) {
      run = step(run, { jump: index === jumpAt, slide: false, stayUp: stayUp && index >= jumpAt }, track).run;
    }
    if (run.hits === 0) passing++;
  }
  return passing;
}

export interface Windows {
  /** The time in which a jump must begin. A slide can begin any time before its obstacle, so it has no window. */
  narrowestMs: number;
  meanMs: number;
  /** The median time from one hazard to the next. */
  betweenMs: number;
}

export function measureWindows(track: Track): Windows {
  const hazards = wholeWorld(track, 0).hazards.filter(({ forced }) => !forced);
  const windowsMs = hazards
    .filter(({ kind }) => kind !== 'overhead')
    .map((hazard) => passingSteps(track, hazard, false) || passingSteps(track, hazard, true))
    .map((steps) => steps * STEP_SECONDS * 1000);
  const spacings = hazards
    .slice(1)
    .map(({ from }, index) => from - hazards[index]!.from)
    .sort((a, b) => a - b);
  return {
    narrowestMs: Math.round(Math.min(...windowsMs)),
    meanMs: Math.round(windowsMs.reduce((sum, ms) => sum + ms, 0) / windowsMs.length),
    betweenMs: Math.round((spacings[spacings.length >> 1]! / track.courseProfile.metresPerSecond) * 1000),
  };
}
