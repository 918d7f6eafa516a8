import * as v from 'valibot';
import { mergeRecords } from '../../../core/mergeRecords';
import { reward } from '../../../features/wallet/wallet';
import { defineSlot, useSlot } from '../../../platform/storage/slot';
import type { Star } from '../rules/journey/report';
import { WORLD_IDS, type WorldId } from '../worlds/worldIds';
import { STAGE_LIST, type StageEntry } from './stageList';

/** For finishing, for reaching the stage's points, and for losing no heart. Each may come from a different run. */
export const STARS = ['finish', 'points', 'hearts'] as const satisfies Star[];

const STAR_MILEAGE = { firstWorld: 100, morePerWorld: 25 };

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const StageRecordSchema = v.object({
  stars: v.pipe(
    v.array(v.picklist(STARS)),
    v.transform((stars) => STARS.filter((star) => stars.includes(star))),
  ),
  /** The most points in a run that finished. */
  best: Count,
  /** Runs lost before the stage was first finished. */
  failures: Count,
});

export type StageRecord = v.InferOutput<typeof StageRecordSchema>;

/** By stage id. Everything in it only grows, so copies merge in any order. */
export type JourneyProgress = Readonly<Record<string, StageRecord>>;

const UNPLAYED: StageRecord = { stars: [], best: 0, failures: 0 };

function mergeStageRecords(a: StageRecord, b: StageRecord): StageRecord {
  return {
    stars: STARS.filter((star) => a.stars.includes(star) || b.stars.includes(star)),
    best: Math.max(a.best, b.best),
    failures: Math.max(a.failures, b.failures),
  };
}

export const progressSlot = defineSlot<JourneyProgress>({
  key: 'journey',
  version: 1,
  schema: v.record(v.string(), StageRecordSchema),
  fallback: {},
  merge: (mine, theirs) => mergeRecords(mine, theirs, mergeStageRecords),
});

export function useProgress(): JourneyProgress {
  return useSlot(progressSlot);
}

export function recordOf(progress: JourneyProgress, stageId: string): StageRecord {
  return progress[stageId] ?? UNPLAYED;
}

export function isCleared(progress: JourneyProgress, stageId: string): boolean {
  return recordOf(progress, stageId).stars.length > 0;
}

/** One star on a stage opens the next. An unknown stage is never open. */
export function isOpen(progress: JourneyProgress, stageId: string): boolean {
  const index = STAGE_LIST.findIndex(({ id }) => id === stageId);
  if (index < 0) return false;
  const before = STAGE_LIST[index - 1];
  return !before || isCleared(progress, before.id) || isCleared(progress, stageId);
}

/** How often the player has lost a stage that they have yet to finish. */
export function failuresOf(progress: JourneyProgress, stageId: string): number {
  return isCleared(progress, stageId) ? 0 : recordOf(progress, stageId).failures;
}

/** The id of the stage that follows, or null after the last. */
export function stageAfter(stageId: string): string | null {
  return STAGE_LIST.find((_, index) => STAGE_LIST[index - 1]?.id === stageId)?.id ?? null;
}

/** The first stage not yet finished, or else the first with a star still to earn. Null once all are earned. */
export function nextStage(progress: JourneyProgress): StageEntry | null {
  return (
    STAGE_LIST.find(({ id }) => !isCleared(progress, id)) ??
    STAGE_LIST.find(({ id }) => recordOf(progress, id).stars.length < STARS.length) ??
    null
  );
}

export function countStars(progress: JourneyProgress, stages: readonly StageEntry[] = STAGE_LIST): number {
  return stages.reduce((count, { id }) => count + recordOf(progress, id).stars.length, 0);
}

/** What one star pays. */
export function starMileage(world: WorldId): number {
  return STAR_MILEAGE.firstWorld + STAR_MILEAGE.morePerWorld * WORLD_IDS.indexOf(world);
}

export interface StageScore {
  /** None if the run was lost. */
  stars: readonly Star[];
  points: number;
}

export interface StageGains {
  mileage: number;
  /** The stage's best points, this run included. */
  best: number;
}

/** Saves a run of a stage, and pays for the stars that it earned for the first time. */
export function recordStage(stageId: string, { stars, points }: StageScore): StageGains {
  const stage = STAGE_LIST.find(({ id }) => id === stageId);
  if (!stage) throw new RangeError(`The Journey has no stage "${stageId}".`);

  progressSlot.update((progress) => {
    const before = recordOf(progress, stageId);
    const run: StageRecord =
      stars.length > 0
        ? { stars: [...stars], best: points, failures: 0 }
        : { ...UNPLAYED, failures: before.failures + Number(!isCleared(progress, stageId)) };
    return { ...progress, [stageId]: mergeStageRecords(before, run) };
  });

  const after = recordOf(progressSlot.get(), stageId);
  // A key for each star, since two browsers may each earn a different star of one stage and then be merged.
  const paid = after.stars.map((star) => reward(`star/${stageId}/${star}`, starMileage(stage.world)));
  return {
    mileage: paid.reduce((sum, amount) => sum + amount, 0),
    best: after.best,
  };
}
