import { landingStep } from '../mode';
import type { Drop, Run } from '../run';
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
function leadSteps(stage: Stage, figure: Figure): number {
  const beat = beatStepsOf(stage, figure);
  const leads = figure.rows.flatMap((row, index) =>
    row.map((piece) => fallStepsOf(stage, piece) - index * beat),
  );
  return Math.max(0, ...leads);
}

/**
 * Queues a figure after the last one, late enough that nothing of it shows before `showFromStep`.
 * Returns what it will drop, in the order of landing.
 */
export function layOut(run: Run, figure: Figure, showFromStep: number): Drop[] {
  const stage = stageOf(run);
  const { cues, laidUntilStep } = journeyOf(run);
  const beat = beatStepsOf(stage, figure);
  const lead = leadSteps(stage, figure);
  // A customer comes only when all before has landed, and the order takes time to read.
  const pause = figure.order ? JOURNEY.order.leadSeconds : Math.max(stage.beatSeconds, JOURNEY.jointSeconds);
  const firstLanding = Math.max(laidUntilStep + stepsIn(pause), showFromStep + lead);

  const drops = figure.rows.flatMap((row, index) =>
    row.map((piece): Drop => {
      const fallSteps = fallStepsOf(stage, piece);
      const bounceSteps = piece.bouncesTo && beat * JOURNEY.bounceBeats;
      return { ...piece, bornStep: firstLanding + index * beat - fallSteps, fallSteps, bounceSteps };
    }),
  );
  const untilStep = Math.max(
    firstLanding + (figure.rows.length - 1) * beat,
    ...drops.map((drop) => landingStep(drop) + (drop.bounceSteps ?? 0)),
  );
  const added = drops.map((drop): Cue => ({ type: 'drop', step: drop.bornStep, drop }));
  if (figure.order) {
    const step = Math.max(laidUntilStep + 1, firstLanding - lead);
    added.push({ type: 'order', step, wants: figure.order, untilStep });
  }
  updateJourney(run, { cues: [...cues, ...added].sort((a, b) => a.step - b.step), laidUntilStep: untilStep });
  return drops;
}
