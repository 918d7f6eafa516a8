import type { Run } from '../run';
import { JOURNEY, stepsIn } from '../tuning';
import { journeyOf, stageOf, updateJourney } from './access';
import type { Figure, Piece, Stage } from './stage';
import type { Cue } from './state';

/* A figure's rows say when things land. Each appears its own fall time earlier, so a slow one may appear first and land last. */

function fallStepsOf({ fallSeconds }: Stage, { speed }: Piece): number {
  return stepsIn((fallSeconds * JOURNEY.fallPercent[speed ?? 'usual']) / 100);
}

function beatStepsOf({ beatSeconds }: Stage, { beatPercent = 100 }: Figure): number {
  return stepsIn((beatSeconds * beatPercent) / 100);
}

/** How long before its first row lands a figure begins to show. */
export function leadSteps(stage: Stage, figure: Figure): number {
  const beat = beatStepsOf(stage, figure);
  const leads = figure.rows.flatMap((row, index) =>
    row.map((piece) => fallStepsOf(stage, piece) - index * beat),
  );
  return Math.max(0, ...leads);
}

/** Queues a figure a beat after the last one, or later if it could otherwise not wait until `showFromStep` to show. */
export function layOut(run: Run, figure: Figure, showFromStep: number): void {
  const stage = stageOf(run);
  const { cues, laidUntilStep } = journeyOf(run);
  const beat = beatStepsOf(stage, figure);
  // A customer comes only when all before has landed, so that there is time to read the order.
  const pause = figure.order ? JOURNEY.order.leadSeconds : stage.beatSeconds;
  const firstLanding = Math.max(laidUntilStep + stepsIn(pause), showFromStep + leadSteps(stage, figure));

  const added: Cue[] = [];
  let lastLanding = firstLanding + (figure.rows.length - 1) * beat;
  figure.rows.forEach((row, index) => {
    const landing = firstLanding + index * beat;
    for (const piece of row) {
      const fallSteps = fallStepsOf(stage, piece);
      const bornStep = landing - fallSteps;
      added.push({ type: 'drop', step: bornStep, drop: { ...piece, bornStep, fallSteps } });
      if (piece.bouncesTo) lastLanding = Math.max(lastLanding, landing + stepsIn(JOURNEY.bounceSeconds));
    }
  });
  if (figure.order) {
    const step = Math.max(laidUntilStep + 1, firstLanding - leadSteps(stage, figure));
    added.push({ type: 'order', step, wants: figure.order, untilStep: lastLanding });
  }
  updateJourney(run, {
    cues: [...cues, ...added].sort((a, b) => a.step - b.step),
    laidUntilStep: lastLanding,
  });
}
