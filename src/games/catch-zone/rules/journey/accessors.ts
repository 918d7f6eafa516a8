import type { Run } from '../run';
import type { Stage } from './stage';
import type { Journey } from './state';

export function stageOf({ setup }: Run): Stage {
  if (!setup.stage) throw new Error('This run is not a stage of the Journey.');
  return setup.stage;
}

export function journeyOf({ journey }: Run): Journey {
  if (!journey) throw new Error('This run is not a stage of the Journey.');
  return journey;
}

/** Call only on the step's own copy of the run. It replaces `run.journey`, which earlier runs share and must keep. */
export function updateJourney(run: Run, changes: Partial<Journey>): void {
  run.journey = { ...journeyOf(run), ...changes };
}
