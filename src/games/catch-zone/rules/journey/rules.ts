import { addItem, countMiss, end, landingStep, type ModeRules, type Stepped } from '../mode';
import type { Run } from '../run';
import { JOURNEY, stepsIn } from '../tuning';
import { journeyOf, stageOf, updateJourney } from './accessors';
import { advanceFight, healBoss, hitBoss, hurtsBoss } from './boss';
import { advanceFever, fillMeter, makeGolden } from './fever';
import { layOut } from './layout';
import { advanceOrder, placeOrder, serveCustomer } from './orders';

/** More than can be caught while one fruit goes from the basket line to the bottom edge. */
const CATCHES_REMEMBERED = 4;

/** The step in which a stage with no boss is cleared. A fever in progress delays it until the fever ends. */
export function closingStep(run: Run): number {
  const { laidUntilStep, feverUntilStep } = journeyOf(run);
  return Math.max(laidUntilStep + stepsIn(JOURNEY.closingSeconds), feverUntilStep);
}

function playCues(next: Stepped): void {
  const { run } = next;
  for (let cue = journeyOf(run).cues[0]; cue && cue.step <= run.step; cue = journeyOf(run).cues[0]) {
    updateJourney(run, { cues: journeyOf(run).cues.slice(1) });
    if (cue.type === 'drop') addItem(next, makeGolden(run, cue.drop));
    else placeOrder(next, cue.wants, cue.untilStep);
  }
}

function rememberCatch({ run, events }: Stepped): void {
  const took = events.some(
    (event) =>
      (event.type === 'caught' || event.type === 'cracked' || event.type === 'collected') &&
      event.item.kind !== 'cherry',
  );
  if (took)
    updateJourney(run, { catchSteps: [...journeyOf(run).catchSteps, run.step].slice(-CATCHES_REMEMBERED) });
}

/** The Journey's rules: scripted stages in place of random drops, with three hearts, fever, orders and bosses. */
export const JOURNEY_RULES: ModeRules = {
  levelAt: () => 1,
  advance(next) {
    const { run } = next;
    const { boss, patterns } = stageOf(run);
    if (run.step === 1) for (const pattern of patterns ?? []) layOut(run, pattern, run.step);
    rememberCatch(next);
    advanceOrder(next);
    advanceFever(next);
    playCues(next);
    if (boss) advanceFight(next, boss);
    else if (run.step >= closingStep(run)) end(next, 'cleared');
  },
  onCatch(next, item, points) {
    const { boss, goal } = stageOf(next.run);
    const scoreBefore = next.run.score - points;
    if (item.kind !== 'cherry') fillMeter(next.run);
    const served = serveCustomer(next, item);
    if (scoreBefore < goal && next.run.score >= goal) next.events.push({ type: 'goal' });
    if (boss && (boss.weakness === 'order' ? served : hurtsBoss(boss, item))) hitBoss(next, boss, item);
  },
  onBomb(next, item) {
    const { hearts, heartsLost } = journeyOf(next.run);
    updateJourney(next.run, { hearts: hearts - 1, heartsLost: heartsLost + 1 });
    next.run.streak = 0;
    next.events.push({ type: 'exploded', item });
    if (hearts === 1) end(next, 'hearts');
  },
  onHeart({ run }) {
    updateJourney(run, { hearts: Math.min(journeyOf(run).hearts + 1, JOURNEY.hearts) });
  },
  onMiss(next, item) {
    // Of two things that land together only one can be caught, so the other is no miss. Nor is anything golden.
    if (item.golden || journeyOf(next.run).catchSteps.includes(landingStep(item))) return;
    countMiss(next, item);
    const { boss } = stageOf(next.run);
    if (boss?.heals && hurtsBoss(boss, item)) healBoss(next, item);
  },
};
