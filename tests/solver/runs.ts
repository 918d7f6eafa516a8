import type { Track } from '../../src/games/mileage-run/rules/course';
import { courseStep } from '../../src/games/mileage-run/rules/spawner';
import type { Input, Run } from '../../src/games/mileage-run/rules/state';
import { newRun, step } from '../../src/games/mileage-run/rules/step';

/** The searches choose anew every so many steps: 50 ms. */
export const STEPS_PER_CHOICE = 3;

export class UnfairCourse extends Error {}

/** Plays to the end, or until a lesson would wait for ever. */
export function playThrough(track: Track, seed: number, inputAt: (index: number) => Input): Run {
  let run = newRun(track, seed);
  for (let index = 0; !run.outcome && index < run.elapsedSteps + 600; index++) {
    run = step(run, inputAt(index), track).run;
  }
  return run;
}

/** Not hit, not out of time, and no lesson had to wait or repeat. */
export function isFlawless({ hits, outcome, lessonState }: Run): boolean {
  return (
    hits === 0 && (outcome ?? 'cleared') === 'cleared' && !lessonState?.waitingFor && !lessonState?.repeats
  );
}

/** All that decides where a flawless run can still go. */
export function motionKey({ body, sneakersSteps, clockSteps, shield, lessonState }: Run): string {
  const ground = `${Math.round(body.x * 1000)},${sneakersSteps},${clockSteps},${+shield},${lessonState?.cues.length}`;
  if (body.grounded && body.bufferSteps === 0) return ground;
  return `${ground},${Math.round(body.y * 1000)},${Math.round(body.rise * 100)},${body.jumps},${body.bufferSteps}`;
}

/** Such as: step 4, "canal" (loopSteps[1]), at 61 m. */
function describePlace(track: Track, metres: number): string {
  const { openingSteps, loopSteps } = track.courseProfile;
  for (let index = 0, to = 0; ; index++) {
    const found = courseStep(track, index);
    to += found?.lengthMetres ?? 0;
    if (!found || to > track.targetDistance) return `the last stretch, at ${Math.round(metres)} m`;
    if (metres >= to) continue;
    const source =
      index < openingSteps.length
        ? `openingSteps[${index}]`
        : `loopSteps[${(index - openingSteps.length) % loopSteps.length}]`;
    return `step "${found.name}" (${source}), at ${Math.round(metres)} m`;
  }
}

export function stuck(what: string, track: Track, run: Run): UnfairCourse {
  const why = run.clockSteps <= STEPS_PER_CHOICE ? 'time runs out in' : 'stuck in';
  return new UnfairCourse(`${what}: ${why} ${describePlace(track, run.body.x)}`);
}
