import { moveBody, STANDING, type Terrain } from './body';
import { climbOutOfGap, collectPickups, meetObstacles } from './contact';
import { copyRun } from './copy';
import type { Move, Track } from './course';
import { courseSpeedAt, legNumberAt } from './legs';
import { answerCue, canMake, followLessons, inputAtCue, repeatLesson } from './lessons';
import { emptyWorld, spawn } from './spawner';
import type { Input, LessonState, RunOutcome, Run, RunEvent } from './state';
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
    world: spawn(emptyWorld(track, seed), track, 0),
    hearts: HEARTS,
    hits: 0,
    coins: 0,
    mileage: 0,
    shield: false,
    stumbleSteps: 0,
    unhurtSteps: 0,
    cardSteps: 0,
    sneakersSteps: 0,
    lessonState: null,
    outcome: null,
  };
}

function speedOf(run: Run, track: Track): number {
  const metresPerSecond = courseSpeedAt(track, run.world, run.body.x);
  if (run.sneakersSteps > 0) return metresPerSecond * ITEM.sneakersSpeed;
  const slowed = ((1 - HIT.stumbleSpeed) * run.stumbleSteps) / HIT.stumbleSteps;
  return metresPerSecond * (1 - slowed);
}

function isNearHazard({ body, world }: Run, track: Track): boolean {
  const clearTo = body.x + courseSpeedAt(track, world, body.x) * ITEM.sneakersClearSeconds;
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

function crossBorder(run: Run, before: Run, track: Track, events: RunEvent[]): void {
  const leg = legNumberAt(run.world, run.body.x);
  if (leg === legNumberAt(before.world, before.body.x)) return;
  run.mileage += track.clearMileageReward;
  const faster =
    courseSpeedAt(track, run.world, run.body.x) > courseSpeedAt(track, before.world, before.body.x);
  events.push({ type: 'crossedBorder', leg, faster });
}

function outcomeOf(run: Run, track: Track): RunOutcome | null {
  if (run.hearts <= 0) return 'hearts';
  if (run.body.x >= track.targetDistance) return 'cleared';
  return run.clockSteps <= 0 ? 'time' : null;
}

/**
 * Freezes the game until the player makes a move. If that move has become impossible, it rewinds, or it would wait for
 * ever.
 */
function waitAtCue(run: Run, lessonState: LessonState, move: Move, terrain: Terrain): Stepped {
  if (canMake(move, run.body, terrain)) return { run: { ...run, lessonState }, events: [] };
  const events: RunEvent[] = [];
  return { run: repeatLesson(run, lessonState, events), events };
}

/** One sixtieth of a second. `before` is left as it was. */
export function step(before: Run, given: Input, track: Track): Stepped {
  if (before.outcome) return { run: before, events: [] };
  const events: RunEvent[] = [];
  const hazards = before.sneakersSteps > 0 ? [] : before.world.hazards;
  const terrain = { metresPerSecond: speedOf(before, track), hazards };
  const input = inputAtCue(before, given);
  const body = moveBody(before.body, input, terrain, events);
  const lessonState = before.lessonState && answerCue(before.lessonState, body, input);
  if (lessonState?.waitingFor) return waitAtCue(before, lessonState, lessonState.waitingFor, terrain);

  const moved = copyRun(before);
  moved.body = body;
  moved.lessonState = lessonState;
  moved.world = spawn(before.world, track, body.x);
  countDown(moved, track);
  collectPickups(moved, events);
  meetObstacles(moved, events);
  climbOutOfGap(moved, events);
  crossBorder(moved, before, track, events);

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
