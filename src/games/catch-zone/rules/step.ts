import { comboMultiplier, SLOW_STEPS } from './arcade';
import { ENDLESS_RULES } from './endless';
import { JOURNEY_RULES } from './journey/rules';
import { addItem, type ModeRules, type Stepped } from './mode';
import { isFruit, type Fruit, type Item, type Run, type RunSetup, type Zone } from './run';
import { TIMED_RULES } from './timed';
import { JOURNEY, TUNING } from './tuning';

function rulesOf({ stage, timedSeconds }: RunSetup): ModeRules {
  if (stage) return JOURNEY_RULES;
  return timedSeconds ? TIMED_RULES : ENDLESS_RULES;
}

/** Advances a run of any mode by one fixed step with the basket in `zone`. The run given is not changed. */
export function step(before: Run, zone: Zone): Stepped {
  if (before.over) return { run: before, events: [] };
  const next: Stepped = { run: { ...before, step: before.step + 1, zone }, events: [] };
  const { run } = next;
  const rules = rulesOf(run.setup);

  run.level = rules.levelAt(run);
  if (run.level > before.level) next.events.push({ type: 'levelUp', level: run.level });

  for (const item of before.items) {
    const age = run.step - item.bornStep;
    if (age === item.fallSteps) judge(next, item, rules);
    else if (age >= item.fallSteps * TUNING.exitProgress) leave(next, item, rules);
    if (run.over) return next;
  }
  rules.advance(next);
  return next;
}

function judge(next: Stepped, item: Item, rules: ModeRules): void {
  const { run, events } = next;
  if (item.zone !== run.zone) {
    run.items = run.items.map((other) => (other === item ? { ...item, passed: true } : other));
    events.push({ type: 'passed', item });
    return;
  }

  run.items = run.items.filter((other) => other !== item);
  if (item.bouncesTo) {
    bounce(next, item, item.bouncesTo);
  } else if (isFruit(item.kind)) {
    rules.onCatch(next, item, score(next, item, item.kind));
  } else if (item.kind !== 'bomb') {
    if (item.kind === 'shield') run.shield = true;
    if (item.kind === 'slow') run.slowUntilStep = run.step + SLOW_STEPS;
    if (item.kind === 'heart') rules.onHeart(next);
    events.push({ type: 'collected', item });
  } else if (run.shield) {
    run.shield = false;
    events.push({ type: 'shielded', item });
  } else {
    rules.onBomb(next, item);
  }
}

function bounce(next: Stepped, item: Item, zone: Zone): void {
  const { kind, golden, bounceSteps: fallSteps = item.fallSteps } = item;
  next.events.push({ type: 'cracked', item });
  addItem(next, { kind, golden, zone, bouncedFrom: item.zone, bornStep: next.run.step, fallSteps });
}

function score({ run, events }: Stepped, item: Item, fruit: Fruit): number {
  // Cherries fall too densely to count towards the streak.
  if (fruit !== 'cherry') {
    run.caught++;
    run.streak++;
  }
  const points = TUNING.points[fruit] * comboMultiplier(run) * (item.golden ? JOURNEY.fever.multiplier : 1);
  run.score += points;
  events.push({ type: 'caught', item, points });
  return points;
}

function leave(next: Stepped, item: Item, rules: ModeRules): void {
  next.run.items = next.run.items.filter((other) => other !== item);
  if (isFruit(item.kind)) rules.onMiss(next, item);
}
