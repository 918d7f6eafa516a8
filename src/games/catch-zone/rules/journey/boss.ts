import { end, landingStep, type Stepped } from '../mode';
import { isFruit, type Item, type Run, type RunEvent } from '../run';
import { JOURNEY, STEPS_PER_SECOND, stepsIn } from '../tuning';
import { journeyOf, stageOf, updateJourney } from './accessors';
import { makeGolden } from './fever';
import { layOut } from './layout';
import type { Boss, PatternPiece } from './stage';
import type { Fight } from './state';

export const FIGHT_STEPS = stepsIn(JOURNEY.boss.seconds);
const WIND_UP_STEPS = stepsIn(JOURNEY.boss.windUpSeconds);
const LANDINGS = new Set<RunEvent['type']>([
  'caught',
  'passed',
  'cracked',
  'collected',
  'shielded',
  'exploded',
]);

function isBomb({ kind }: PatternPiece): boolean {
  return kind === 'bomb';
}

function updateFight(run: Run, changes: Partial<Fight>): void {
  updateJourney(run, { fight: { ...journeyOf(run).fight, ...changes } });
}

/** Whether catching this item hurts the boss. One that is weak to orders is hurt by no single item. */
export function hurtsBoss({ weakness }: Boss, item: Item): boolean {
  if (!isFruit(item.kind) || item.kind === 'cherry') return false;
  if (weakness === 'drifting') return item.driftsFrom !== undefined;
  if (weakness === 'frozen') return (item.bouncesTo ?? item.bouncedFrom) !== undefined;
  return weakness === 'fast' ? item.speed === 'fast' : weakness === 'fruit';
}

export function fightSecondsLeft(run: Run): number {
  return Math.ceil((FIGHT_STEPS - run.step) / STEPS_PER_SECOND);
}

/** The points for beating the boss in this step. */
export function timeBonus(run: Run): number {
  return fightSecondsLeft(run) * JOURNEY.boss.pointsPerSecondLeft;
}

export function hitBoss(next: Stepped, boss: Boss, item: Item): void {
  const { run, events } = next;
  const { fight } = journeyOf(run);
  const damage = fight.damage + 1;
  updateFight(run, { damage });
  events.push({ type: 'bossHit', item });

  const phase = Math.floor((damage * boss.phases.length) / boss.health);
  if (damage === boss.health) {
    const points = timeBonus(run);
    run.score += points;
    events.push({ type: 'bossBeaten', points });
    end(next, 'cleared');
  } else if (phase > fight.phase) {
    updateFight(run, { phase, thrown: 0 });
    events.push({ type: 'bossAngered' });
  }
}

export function healBoss({ run, events }: Stepped, item: Item): void {
  const { damage } = journeyOf(run).fight;
  if (damage === 0) return;
  updateFight(run, { damage: damage - 1 });
  events.push({ type: 'bossHealed', item });
}

/** The step in which the boss chooses its next pattern: about when the last one has left its hands. */
export function nextThrowStep(run: Run): number {
  return journeyOf(run).laidUntilStep - stepsIn(stageOf(run).fallSeconds);
}

/** A pattern with bombs is announced first: the lanes of its first bombs are marked while the boss winds up. */
function throwPattern({ run, events }: Stepped, boss: Boss): void {
  const { phase, thrown, aim } = journeyOf(run).fight;
  const patterns = boss.phases[phase] ?? [];
  const chosen = patterns[thrown % patterns.length];
  if (!chosen) throw new RangeError(`Phase ${phase + 1} of the boss has no pattern.`);
  const pattern = 'rows' in chosen ? chosen : chosen[aim];
  const attack = pattern.rows.some((row) => row.some(isBomb));

  const drops = layOut(run, pattern, run.step + (attack ? WIND_UP_STEPS : 1));
  updateFight(run, { thrown: thrown + 1 });
  const bombs = drops.map((drop) => makeGolden(run, drop)).filter(isBomb);
  const [first] = bombs;
  if (!first) return;
  const warning = bombs.filter((bomb) => landingStep(bomb) === landingStep(first)).map(({ zone }) => zone);
  updateFight(run, { warning, warningUntilStep: first.bornStep });
  events.push({ type: 'bossWarned' });
}

export function advanceFight(next: Stepped, boss: Boss): void {
  const { run, events } = next;
  const { warning, warningUntilStep, aim } = journeyOf(run).fight;
  const landed = events.some(
    (event) => 'item' in event && LANDINGS.has(event.type) && event.item.kind !== 'cherry',
  );
  if (landed && aim !== run.zone) updateFight(run, { aim: run.zone });
  if (warning.length > 0 && run.step >= warningUntilStep) updateFight(run, { warning: [] });
  if (run.step >= FIGHT_STEPS) end(next, 'time');
  else if (run.step >= nextThrowStep(run)) throwPattern(next, boss);
}
