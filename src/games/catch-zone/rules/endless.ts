import { openRandom, type Random } from '../../../core/random';
import { fallSteps, levelAt, spawnGapSteps } from './levels';
import { addItem, countMiss, end, type ModeRules } from './mode';
import { FRUITS, SPECIALS, ZONES, type Drop, type ItemKind, type Run } from './run';
import { TUNING } from './tuning';

function drawKind(random: Random, arcade: boolean): ItemKind {
  const roll = random.next();
  const special = arcade && roll < TUNING.bombShare + TUNING.specialShare;
  const kind = random.pick<ItemKind>(special ? SPECIALS : FRUITS);
  return roll < TUNING.bombShare ? 'bomb' : kind;
}

/** Picks the next random item, and schedules the one after it. */
export function drawDrop(run: Run): Drop {
  const random = openRandom(run.randomState);
  const zone = random.pick(ZONES);
  const kind = drawKind(random, run.setup.arcade);
  const gap = spawnGapSteps(run.level);
  run.nextSpawnStep = run.step + random.between(gap.min, gap.max);
  run.randomState = random.state;
  return { zone, kind, bornStep: run.step, fallSteps: fallSteps(run.level) };
}

/** Classic and Arcade, and so Daily and Duel: a random fall, until a bomb or the second miss. */
export const ENDLESS_RULES: ModeRules = {
  levelAt: ({ step, setup }) => levelAt(step, setup.topLevel),
  advance(next) {
    if (next.run.step >= next.run.nextSpawnStep) addItem(next, drawDrop(next.run));
  },
  onCatch({ run, events }, _item, points) {
    if (run.score >= TUNING.goalScore && run.score - points < TUNING.goalScore) events.push({ type: 'goal' });
  },
  onBomb(next, item) {
    next.events.push({ type: 'exploded', item });
    end(next, 'bomb');
  },
  onHeart({ run }) {
    run.misses = 0;
  },
  onMiss(next, item) {
    countMiss(next, item);
    if (next.run.misses >= TUNING.missesToLose) end(next, 'misses');
  },
};
