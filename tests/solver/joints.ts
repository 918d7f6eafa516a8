import type { Action } from '../../src/games/mileage-run/rules/body';
import type { CourseStep, EndlessCourse, Leg, Track } from '../../src/games/mileage-run/rules/course';
import { headInput } from '../../src/games/mileage-run/rules/head';
import { legOf, shuffledSteps } from '../../src/games/mileage-run/rules/legs';
import type { Run } from '../../src/games/mileage-run/rules/state';
import { newRun, step } from '../../src/games/mileage-run/rules/step';
import { COURSE, STEP_SECONDS } from '../../src/games/mileage-run/rules/tuning';
import { NECK_STEPS, planPoses, slipped, type PlannedPose } from './neck';
import { UnfairCourse } from './runs';

/*
 * An endless course is fair if a neck can play each step, at each speed, from rest to rest: on the ground, without
 * sneakers, the head level and free to move. Any step can then follow any other, for ever. As a check on that
 * argument, every pair of steps that can meet is then played, across borders too.
 */

/** A step's first moment falls anywhere in one step of the rules. These shares of one are searched together. */
const ENTRIES = [0, 0.5, 0.999];

export type Plans = ReadonlyMap<CourseStep, readonly PlannedPose[]>;

const describe = ({ name }: CourseStep, leg: Leg) => `"${name}" at ${leg.metresPerSecond.toFixed(1)} m/s`;

/** `steps` in this order, and then a border into `next` or else an empty way. */
function trackOf(
  steps: CourseStep[],
  metresPerSecond: number,
  next: Leg = { metresPerSecond, steps: [] },
): Track {
  const endless = { openingLegs: [{ metresPerSecond, steps: [] }], loopLegs: [next] };
  const courseProfile = { metresPerSecond, openingSteps: steps, loopSteps: [], endless };
  return { targetDistance: Infinity, timeLimit: Infinity, clearMileageReward: 0, courseProfile };
}

function isPastEverything({ body, world, sneakersSteps }: Run): boolean {
  return (
    body.grounded &&
    sneakersSteps === 0 &&
    world.hazards.every(({ to }) => to < body.x) &&
    world.pickups.every(({ kind, x }) => kind !== 'sneakers' || x < body.x - 1)
  );
}

function planStep(courseStep: CourseStep, leg: Leg): PlannedPose[] {
  const track = trackOf([courseStep], leg.metresPerSecond);
  const start = newRun(track, 0);
  const found = planPoses({
    track,
    starts: ENTRIES.map((share) => ({
      ...start,
      body: { ...start.body, x: share * leg.metresPerSecond * STEP_SECONDS },
    })),
    isGoal: (runs, rested) => rested && runs.every(isPastEverything),
    withinMetres: courseStep.lengthMetres,
  });
  if ('plan' in found) return found.plan;
  const metres = Math.round(found.stuckAt.body.x);
  throw new UnfairCourse(
    `a neck cannot play ${describe(courseStep, leg)} from rest to rest: stuck ${metres} m in`,
  );
}

export function planSteps({ openingLegs, loopLegs }: EndlessCourse): Plans {
  return new Map(
    [...openingLegs, ...loopLegs].flatMap((leg) =>
      leg.steps.map((one) => [one, planStep(one, leg)] as const),
    ),
  );
}

/** Plays the steps of `track`, given in order with null for a border. Stops at the first hit or hurried pose. */
function playSteps(track: Track, seed: number, steps: (CourseStep | null)[], plans: Plans, draw: number) {
  let run = newRun(track, seed);
  let action: Action = 'run';
  let posedAt = -Infinity;
  let to = 0;
  for (const [place, courseStep] of steps.entries()) {
    to += courseStep?.lengthMetres ?? 2 * COURSE.borderMetres;
    const poses = slipped((courseStep && plans.get(courseStep)) ?? [], draw * steps.length + place);
    for (let index = 0; run.body.x < to; index++) {
      const before: Action = action;
      if (poses[0]?.atStep === index) {
        if (run.elapsedSteps - posedAt < NECK_STEPS) return { run, fair: false };
        posedAt = run.elapsedSteps;
        action = poses.shift()!.action;
      }
      run = step(run, headInput(before, action), track).run;
      if (run.hits > 0) return { run, fair: false };
    }
  }
  return { run, fair: true };
}

/** Plays every pair of steps that can meet, each with `draws` sets of slips. Returns how many pairs there are. */
export function playJoints(course: EndlessCourse, plans: Plans, draws: number): number {
  let joints = 0;
  function play(track: Track, steps: (CourseStep | null)[], joint: string) {
    joints++;
    for (let draw = 0; draw < draws; draw++) {
      if (!playSteps(track, 0, steps, plans, joints * draws + draw).fair)
        throw new UnfairCourse(`a neck is hit or hurried in the joint ${joint}`);
    }
  }

  for (let number = 0; number < course.openingLegs.length + course.loopLegs.length; number++) {
    const [leg, nextLeg] = [legOf(course, number), legOf(course, number + 1)];
    for (const first of leg.steps) {
      const from = `from ${describe(first, leg)} to`;
      for (const second of leg.steps.filter((other) => other !== first)) {
        play(trackOf([first, second], leg.metresPerSecond), [first, second], `${from} "${second.name}"`);
      }
      for (const second of nextLeg.steps) {
        const track = trackOf([first], leg.metresPerSecond, { ...nextLeg, steps: [second] });
        play(track, [first, null, second], `${from} ${describe(second, nextLeg)}`);
      }
    }
  }
  return joints;
}

/** A neck's run through the first `legs` legs of the real course. */
export function playLegs(track: Track, plans: Plans, seed: number, legs: number): Run {
  const { openingSteps, endless } = track.courseProfile;
  const steps = Array.from({ length: legs }, (_, leg) => [
    ...shuffledSteps(endless!, seed, leg),
    null,
  ]).flat();
  const { run, fair } = playSteps(track, seed, [...openingSteps, ...steps], plans, seed);
  if (!fair) throw new UnfairCourse(`seed ${seed}: a neck is hit or hurried at ${Math.round(run.body.x)} m`);
  return run;
}
