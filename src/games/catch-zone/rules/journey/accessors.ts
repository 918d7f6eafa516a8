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

/** For the step's own copy of the run. Earlier runs share the old object, so it is replaced and not changed. */
export function updateJourney(run: Run, changes: Partial<Journey>): void {
  run.journey = { ...journeyOf(run), ...changes };
}
