import { moveBody, STANDING } from './body';
import { climbOutOfGap, collectPickups, meetObstacles } from './contact';
import { copyRun } from './copy';
import type { Track } from './course';
import { answerCue, followLessons } from './lessons';
import { emptyWorld, spawn } from './spawner';
import type { Input, Outcome, Run, RunEvent } from './state';
import { BODY, HEARTS, HIT, ITEM, stepsIn } from './tuning';

export interface Stepped {
  run: Run;
  events: readonly RunEvent[];
}

export function newRun(track: Track, seed: number): Run {
  return {
    elapsedSteps: 0,
    clockSteps: stepsIn(track.timeLimit),
    body: STANDING,
    world: spawn(emptyWorld(seed), track, 0),
    hearts: HEARTS,
    hits: 0,
    coins: 0,
    mileage: 0,
    shield: false,
    stumbleSteps: 0,
    unhurtSteps: 0,
    cardSteps: 0,
    sneakersSteps: 0,
    lecture: null,
    outcome: null,
  };
}

function speedOf(run: Run, { courseProfile }: Track): number {
  if (run.sneakersSteps > 0) return courseProfile.metresPerSecond * ITEM.sneakersSpeed;
  const slowed = ((1 - HIT.stumbleSpeed) * run.stumbleSteps) / HIT.stumbleSteps;
  return courseProfile.metresPerSecond * (1 - slowed);
}

function isNearHazard({ body, world }: Run, { courseProfile }: Track): boolean {
  const clearTo = body.x + courseProfile.metresPerSecond * ITEM.sneakersClearSeconds;
  return world.hazards.some(({ from, to }) => to > body.x - BODY.halfWidth && from < clearTo);
}

function countDown(run: Run, track: Track): void {
  run.elapsedSteps += 1;
  run.clockSteps -= 1;
  if (run.stumbleSteps > 0) run.stumbleSteps -= 1;
  if (run.unhurtSteps > 0) run.unhurtSteps -= 1;
  if (run.cardSteps > 0) run.cardSteps -= 1;
  if (run.sneakersSteps > 1 || (run.sneakersSteps === 1 && !isNearHazard(run, track))) run.sneakersSteps -= 1;
}

function outcomeOf(run: Run, track: Track): Outcome | null {
  if (run.hearts <= 0) return 'hearts';
  if (run.body.x >= track.targetDistance) return 'cleared';
  return run.clockSteps <= 0 ? 'time' : null;
}

/** One sixtieth of a second. `before` is left as it was. */
export function step(before: Run, input: Input, track: Track): Stepped {
  if (before.outcome) return { run: before, events: [] };
  const events: RunEvent[] = [];
  const hazards = before.sneakersSteps > 0 ? [] : before.world.hazards;
  const body = moveBody(before.body, input, { metresPerSecond: speedOf(before, track), hazards }, events);
  const lecture = before.lecture && answerCue(before.lecture, body, input);
  if (lecture?.waitingFor) return { run: { ...before, lecture }, events: [] };

  const moved = copyRun(before);
  moved.body = body;
  moved.lecture = lecture;
  moved.world = spawn(before.world, track, body.x);
  countDown(moved, track);
  collectPickups(moved, events);
  meetObstacles(moved, events);
  climbOutOfGap(moved, events);

  const run = followLessons(moved, events);
  run.outcome = outcomeOf(run, track);
  if (run.outcome) events.push({ type: 'ended', outcome: run.outcome });
  return { run, events };
}

/** Jumping and sliding on the spot, before the run begins. */
export function practise(before: Run, input: Input): Stepped {
  const events: RunEvent[] = [];
  const body = moveBody(before.body, input, { metresPerSecond: 0, hazards: [] }, events);
  return { run: { ...before, body }, events };
}
