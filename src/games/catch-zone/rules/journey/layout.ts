import { landingStep } from '../mode';
import type { Drop, Run } from '../run';
import { JOURNEY, stepsIn } from '../tuning';
import { journeyOf, stageOf, updateJourney } from './accessors';
import type { Pattern, PatternPiece, Stage } from './stage';
import type { PatternCue } from './state';

/* A pattern's rows say when things land. Each appears its own fall time earlier, so a slow one may appear first and land last. */

function fallStepsOf({ fallSeconds }: Stage, { speed }: PatternPiece): number {
  return stepsIn((fallSeconds * JOURNEY.fallPercent[speed ?? 'usual']) / 100);
}

function beatStepsOf({ beatSeconds }: Stage, { beatPercent = 100 }: Pattern): number {
  return stepsIn((beatSeconds * beatPercent) / 100);
}

/** How many steps before its first row lands a pattern's first item appears. */
function leadSteps(stage: Stage, pattern: Pattern): number {
  const beat = beatStepsOf(stage, pattern);
  const leads = pattern.rows.flatMap((row, index) =>
    row.map((piece) => fallStepsOf(stage, piece) - index * beat),
  );
  return Math.max(0, ...leads);
}

/**
 * Queues a pattern after the last one, late enough that nothing of it shows before `showFromStep`.
 * Returns what it will drop, in the order of landing.
 */
export function layOut(run: Run, pattern: Pattern, showFromStep: number): Drop[] {
  const stage = stageOf(run);
  const { cues, laidUntilStep } = journeyOf(run);
  const beat = beatStepsOf(stage, pattern);
  const lead = leadSteps(stage, pattern);
  // A customer arrives only after the earlier patterns have landed, and the player needs time to read the order.
  const pause = pattern.order ? JOURNEY.order.leadSeconds : Math.max(stage.beatSeconds, JOURNEY.jointSeconds);
  const firstLanding = Math.max(laidUntilStep + stepsIn(pause), showFromStep + lead);

  const drops = pattern.rows.flatMap((row, index) =>
    row.map((piece): Drop => {
      const fallSteps = fallStepsOf(stage, piece);
      const bounceSteps = piece.bouncesTo && beat * JOURNEY.bounceBeats;
      return { ...piece, bornStep: firstLanding + index * beat - fallSteps, fallSteps, bounceSteps };
    }),
  );
  const untilStep = Math.max(
    firstLanding + (pattern.rows.length - 1) * beat,
    ...drops.map((drop) => landingStep(drop) + (drop.bounceSteps ?? 0)),
  );
  const added = drops.map((drop): PatternCue => ({ type: 'drop', step: drop.bornStep, drop }));
  if (pattern.order) {
    const step = Math.max(laidUntilStep + 1, firstLanding - lead);
    added.push({ type: 'order', step, wants: pattern.order, untilStep });
  }
  updateJourney(run, { cues: [...cues, ...added].sort((a, b) => a.step - b.step), laidUntilStep: untilStep });
  return drops;
}
