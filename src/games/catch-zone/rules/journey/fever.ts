import { addItem, landingStep, type Stepped } from '../mode';
import type { Drop, Run, Zone } from '../run';
import { JOURNEY, stepsIn } from '../tuning';
import { journeyOf, updateJourney } from './accessors';

const FEVER_STEPS = stepsIn(JOURNEY.fever.seconds);
export const CHERRY_GAP_STEPS = stepsIn(JOURNEY.fever.cherryGapSeconds);
const CHERRY_FALL_STEPS = stepsIn(JOURNEY.fever.cherryFallSeconds);

/**
 * Items that will land during the fever turn golden, and bombs among them become fruit. So no bomb is ever harmless.
 */
export function makeGolden<T extends Drop>(run: Run, drop: T): T {
  const landing = landingStep(drop);
  if (landing <= run.step || landing > journeyOf(run).feverUntilStep) return drop;
  return { ...drop, choice: undefined, kind: drop.kind === 'bomb' ? 'apple' : drop.kind, golden: true };
}

export function fillMeter(run: Run): void {
  const { meter, feverUntilStep } = journeyOf(run);
  if (feverUntilStep === 0) updateJourney(run, { meter: meter + 1 });
}

/** Cherries follow the lanes of the stage's own fruit, so they never lure the basket away from it. */
function cherryLane(run: Run, landing: number): Zone {
  const coming = journeyOf(run).cues.flatMap((cue) => (cue.type === 'drop' ? cue.drop : []));
  const distance = (drop: Drop): number => Math.abs(landingStep(drop) - landing);
  const fruit = [...run.items, ...coming].filter(({ kind }) => kind !== 'bomb' && kind !== 'cherry');
  return (
    fruit.reduce<Drop | null>((best, drop) => (best && distance(best) <= distance(drop) ? best : drop), null)
      ?.zone ?? 'center'
  );
}

export function advanceFever(next: Stepped): void {
  const { run, events } = next;
  if (journeyOf(run).meter >= JOURNEY.fever.catches) {
    updateJourney(run, { meter: 0, feverUntilStep: run.step + FEVER_STEPS });
    run.items = run.items.map((item) => makeGolden(run, item));
    events.push({ type: 'feverBegan' });
  }

  const { feverUntilStep } = journeyOf(run);
  if (feverUntilStep === 0) return;
  const stepsLeft = feverUntilStep - run.step;
  if (stepsLeft === 0) {
    updateJourney(run, { feverUntilStep: 0 });
    events.push({ type: 'feverEnded' });
  } else if (
    stepsLeft % CHERRY_GAP_STEPS === 0 &&
    stepsLeft >= CHERRY_FALL_STEPS + stepsIn(JOURNEY.fever.calmSeconds)
  ) {
    const zone = cherryLane(run, run.step + CHERRY_FALL_STEPS);
    addItem(next, { kind: 'cherry', zone, bornStep: run.step, fallSteps: CHERRY_FALL_STEPS, golden: true });
  }
}

/** How full the meter is, from 0 to 1. A fever empties it in as many notches as it took catches to fill. */
export function feverMeter(run: Run): number {
  const { meter, feverUntilStep } = journeyOf(run);
  const { catches } = JOURNEY.fever;
  return (
    (feverUntilStep ? Math.ceil(((feverUntilStep - run.step) * catches) / FEVER_STEPS) : meter) / catches
  );
}
