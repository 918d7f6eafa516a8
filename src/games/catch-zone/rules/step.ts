import { openRandom, type Random } from '../../../core/random';
import { comboMultiplier, SLOW_STEPS } from './arcade';
import { fallSteps, levelAt, spawnGapSteps } from './levels';
import {
  FRUITS,
  isFruit,
  SPECIALS,
  ZONES,
  type Cause,
  type Item,
  type ItemKind,
  type Run,
  type RunEvent,
  type Zone,
} from './run';
import { TUNING } from './tuning';

export interface Stepped {
  run: Run;
  events: RunEvent[];
}

/** Advances a run by one fixed step with the basket in `zone`. The run given is not changed. */
export function step(before: Run, zone: Zone): Stepped {
  if (before.over) return { run: before, events: [] };
  const next: Stepped = { run: { ...before, step: before.step + 1, zone }, events: [] };
  const { run } = next;

  run.level = levelAt(run.step, run.setup.topLevel);
  if (run.level > before.level) next.events.push({ type: 'levelUp', level: run.level });

  for (const item of before.items) {
    const age = run.step - item.bornStep;
    if (age === item.fallSteps) judge(next, item);
    else if (age >= item.fallSteps * TUNING.exitProgress) leave(next, item);
    if (run.over) return next;
  }
  if (run.step >= run.nextSpawnStep) spawn(next);
  return next;
}

function drawKind(random: Random, arcade: boolean): ItemKind {
  const roll = random.next();
  const special = arcade && roll < TUNING.bombShare + TUNING.specialShare;
  const kind = random.pick<ItemKind>(special ? SPECIALS : FRUITS);
  return roll < TUNING.bombShare ? 'bomb' : kind;
}

function spawn({ run, events }: Stepped): void {
  const random = openRandom(run.randomState);
  const item: Item = {
    id: run.nextItemId++,
    zone: random.pick(ZONES),
    kind: drawKind(random, run.setup.arcade),
    bornStep: run.step,
    fallSteps: fallSteps(run.level),
    passed: false,
  };
  const gap = spawnGapSteps(run.level);
  run.nextSpawnStep = run.step + random.between(gap.min, gap.max);
  run.randomState = random.state;
  run.items = [...run.items, item];
  events.push({ type: 'spawned', item });
}

function judge(next: Stepped, item: Item): void {
  const { run, events } = next;
  if (item.zone !== run.zone) {
    run.items = run.items.map((other) => (other === item ? { ...item, passed: true } : other));
    events.push({ type: 'passed', item });
    return;
  }

  run.items = run.items.filter((other) => other !== item);
  if (isFruit(item.kind)) {
    run.caught++;
    run.streak++;
    const points = TUNING.points[item.kind] * comboMultiplier(run);
    run.score += points;
    events.push({ type: 'caught', item, points });
    if (run.score >= TUNING.goalScore && run.score - points < TUNING.goalScore) events.push({ type: 'goal' });
  } else if (item.kind !== 'bomb') {
    if (item.kind === 'shield') run.shield = true;
    if (item.kind === 'slow') run.slowUntilStep = run.step + SLOW_STEPS;
    if (item.kind === 'heart') run.misses = 0;
    events.push({ type: 'collected', item });
  } else if (run.shield) {
    run.shield = false;
    events.push({ type: 'shielded', item });
  } else {
    events.push({ type: 'exploded', item });
    end(next, 'bomb');
  }
}

function leave(next: Stepped, item: Item): void {
  const { run, events } = next;
  run.items = run.items.filter((other) => other !== item);
  if (!isFruit(item.kind)) return;
  run.misses++;
  run.streak = 0;
  events.push({ type: 'missed', item });
  if (run.misses >= TUNING.missesToLose) end(next, 'misses');
}

function end({ run, events }: Stepped, cause: Cause): void {
  run.over = cause;
  events.push({ type: 'over', cause });
}
