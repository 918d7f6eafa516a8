import { gapUnder, heightOf, STANDING, touches } from './body';
import type { Pickup, Run, RunEvent } from './state';
import { BODY, COIN, GAP, HEARTS, HIT, ITEM } from './tuning';

// Each function here changes `run`, which is the copy that the current step is building.

const EFFECTS: Record<Pickup['kind'], (run: Run) => void> = {
  coin(run) {
    run.coins += 1;
    run.mileage += COIN.mileage * (run.cardSteps > 0 ? 2 : 1);
  },
  sushi(run) {
    run.hearts = Math.min(HEARTS, run.hearts + 1);
  },
  ramen(run) {
    run.clockSteps += ITEM.ramenSteps;
  },
  shield(run) {
    run.shield = true;
  },
  card(run) {
    run.cardSteps = ITEM.cardSteps;
  },
  sneakers(run) {
    run.sneakersSteps = ITEM.sneakersSteps;
    run.stumbleSteps = 0;
  },
};

export function collectPickups(run: Run, events: RunEvent[]): void {
  const { body } = run;
  const reach = BODY.halfWidth + BODY.reach;
  for (const pickup of run.world.pickups) {
    if (pickup.x > body.x + reach) return;
    if (pickup.x < body.x - reach) continue;
    if (pickup.y < body.y - BODY.reach || pickup.y > body.y + heightOf(body) + BODY.reach) continue;
    run.world = { ...run.world, pickups: run.world.pickups.filter((other) => other !== pickup) };
    EFFECTS[pickup.kind](run);
    events.push({ type: 'picked', pickup });
  }
}

export function meetObstacles(run: Run, events: RunEvent[]): void {
  const hazard = run.world.hazards.find((one) => touches(run.body, one));
  if (!hazard) return;
  if (run.sneakersSteps > 0) {
    run.world = { ...run.world, hazards: run.world.hazards.filter((other) => other !== hazard) };
    events.push({ type: 'smashed', hazard });
    return;
  }
  if (run.unhurtSteps > 0) return;
  run.unhurtSteps = HIT.unhurtSteps;
  if (!hazard.forced) run.hits += 1;
  events.push({ type: run.shield ? 'shielded' : 'hit', hazard });
  if (run.shield) {
    run.shield = false;
  } else {
    run.hearts -= 1;
    run.stumbleSteps = HIT.stumbleSteps;
  }
}

export function climbOutOfGap(run: Run, events: RunEvent[]): void {
  if (run.body.y > -GAP.bottomMetres) return;
  const farEdge = gapUnder(run.body.x, run.world.hazards)?.to ?? run.body.x;
  run.body = { ...STANDING, x: farEdge + GAP.returnMetres };
  run.hearts -= 1;
  run.hits += 1;
  run.stumbleSteps = 0;
  run.unhurtSteps = HIT.unhurtSteps;
  events.push({ type: 'fell' });
}
