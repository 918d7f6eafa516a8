import type { MapDefinition } from '../../src/games/mileage-run/maps/mapDefinition';
import type { Track } from '../../src/games/mileage-run/rules/course';
import { collectableCoins, resultOf, starCount } from '../../src/games/mileage-run/rules/result';
import { NO_INPUT } from '../../src/games/mileage-run/rules/state';
import { STEP_SECONDS } from '../../src/games/mileage-run/rules/tuning';
import { NECK_STEPS, playPoses, slipped, solveNeck } from './neck';
import { tryRhythms, type RhythmReport } from './rhythms';
import { playThrough, stuck, UnfairCourse } from './runs';
import { solveThreeStars } from './threeStars';
import type { Windows } from './windows';

/** Finds key presses and replays them from the start. Returns the seconds that the run took. */
export function proveThreeStars(track: Track, seed: number): number {
  const inputs = solveThreeStars(track, seed);
  const run = playThrough(track, seed, (index) => inputs[index] ?? NO_INPUT);
  const result = resultOf(run, track);
  if (starCount(result) < 3 || run.coins < collectableCoins(track)) {
    throw stuck('the presses found do not replay to three stars', track, run);
  }
  return run.elapsedSteps * STEP_SECONDS;
}

/** Finds head poses and replays them with `draws` sets of slips. Returns the fewest seconds left on the clock. */
export function proveNeck(track: Track, seed: number, draws: number): number {
  const plan = solveNeck(track, seed);
  let spareSteps = Infinity;
  for (let draw = 0; draw < draws; draw++) {
    const poses = slipped(plan, draw);
    const run = playPoses(track, seed, poses);
    const hurried = poses.some(
      ({ atStep }, index) => index > 0 && atStep - poses[index - 1]!.atStep < NECK_STEPS,
    );
    if (hurried) throw new UnfairCourse(`draw ${draw} leaves the neck less than 300 ms between two poses`);
    if (run.outcome !== 'cleared' || run.hits > 0)
      throw stuck(`draw ${draw} of the slips is hit`, track, run);
    spareSteps = Math.min(spareSteps, run.clockSteps);
  }
  return spareSteps * STEP_SECONDS;
}

export function proveNoRhythm(track: Track, seed: number, phases: number): RhythmReport {
  const report = tryRhythms(track, seed, phases);
  if (report.best.run.outcome === 'cleared') throw new UnfairCourse(`cleared by ${report.best.habit}`);
  return report;
}

export function proveNarrowing(maps: readonly { mapId: string; windows: Windows }[]): void {
  maps.slice(1).forEach((map, index) => {
    const before = maps[index]!;
    for (const measure of ['narrowestMs', 'meanMs'] as const) {
      if (map.windows[measure] < before.windows[measure]) continue;
      throw new UnfairCourse(
        `${map.mapId} is no tighter than ${before.mapId}: ${measure} ${map.windows[measure]} after ${before.windows[measure]}`,
      );
    }
  });
}

export function isTutorial({ courseProfile }: MapDefinition): boolean {
  return courseProfile.openingSteps.some(({ lesson }) => lesson);
}
