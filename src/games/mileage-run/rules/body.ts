import { copyBody } from './copy';
import type { Body, Hazard, Input, RunEvent } from './state';
import { BODY, GAP, JUMP, OBSTACLE, STEP_SECONDS } from './tuning';

export const STANDING: Body = {
  x: 0,
  y: 0,
  rise: 0,
  grounded: true,
  jumps: 0,
  graceSteps: 0,
  bufferSteps: 0,
  sliding: false,
};

/** What a body moves through. */
export interface Terrain {
  metresPerSecond: number;
  hazards: readonly Hazard[];
}

export function heightOf(body: Body): number {
  return body.sliding ? BODY.slidingHeight : BODY.standingHeight;
}

export function gapUnder(x: number, hazards: readonly Hazard[]): Hazard | undefined {
  return hazards.find(
    ({ kind, from, to }) => kind === 'gap' && x > from + GAP.footholdMetres && x < to - GAP.footholdMetres,
  );
}

export function touches(body: Body, { kind, from, to }: Hazard): boolean {
  const margin = OBSTACLE.insetMetres - BODY.halfWidth;
  if (kind === 'gap' || body.x < from + margin || body.x > to - margin) return false;
  return kind === 'low'
    ? body.y < OBSTACLE.lowTopMetres
    : body.y + heightOf(body) > OBSTACLE.overheadBottomMetres;
}

/** One step of running and falling. Changes `body`. */
function travel(body: Body, { metresPerSecond, hazards }: Terrain): void {
  const x = body.x + metresPerSecond * STEP_SECONDS;
  const overGap = gapUnder(x, hazards) !== undefined;
  const walled = !overGap && body.y < -GAP.scrambleMetres;
  if (!walled) body.x = x;
  if (body.grounded) {
    if (!overGap) return;
    body.grounded = false;
    body.graceSteps = JUMP.graceSteps;
  }
  body.y += (body.rise - (JUMP.gravity * STEP_SECONDS) / 2) * STEP_SECONDS;
  body.rise -= JUMP.gravity * STEP_SECONDS;
  if (overGap || walled || body.y > 0 || body.rise > 0) return;
  body.y = body.rise = body.jumps = body.graceSteps = 0;
  body.grounded = true;
}

/** Steps until a body left to itself lands, or null if it comes down in a gap or on a low obstacle. */
function stepsToLand(body: Body, terrain: Terrain): number | null {
  const ghost = copyBody(body);
  for (let steps = 1; ghost.y > -GAP.rescueMetres; steps++) {
    travel(ghost, terrain);
    if (terrain.hazards.some((hazard) => hazard.kind === 'low' && touches(ghost, hazard))) return null;
    if (ghost.grounded) return steps;
  }
  return null;
}

function wantsSecondJump(body: Body, input: Input, terrain: Terrain): boolean {
  if (body.jumps !== 1 || body.y < -GAP.rescueMetres) return false;
  // A press just before landing is meant as a new jump, and waits in the buffer for the ground.
  if (input.jump) return (stepsToLand(body, terrain) ?? Infinity) > JUMP.bufferSteps;
  return input.stayUp && body.rise <= 0 && stepsToLand(body, terrain) === null;
}

export function moveBody(before: Body, input: Input, terrain: Terrain, events: RunEvent[]): Body {
  const body = copyBody(before);
  const pressed = input.jump || body.bufferSteps > 0;
  body.bufferSteps = input.jump ? JUMP.bufferSteps : Math.max(0, body.bufferSteps - 1);

  const first = pressed && body.jumps === 0;
  if (first || wantsSecondJump(body, input, terrain)) {
    body.rise = first ? JUMP.firstSpeed : JUMP.secondSpeed;
    body.jumps += 1;
    body.grounded = false;
    body.graceSteps = body.bufferSteps = 0;
    events.push({ type: 'jumped', second: !first });
  } else if (body.graceSteps > 0 && --body.graceSteps === 0) {
    body.jumps = 1;
  }

  travel(body, terrain);
  body.sliding = input.slide && body.grounded;
  if (body.grounded && !before.grounded) events.push({ type: 'landed' });
  if (body.sliding && !before.sliding) events.push({ type: 'slid' });
  return body;
}

export type Action = 'run' | 'jump' | 'slide';

export function actionOf(body: Body): Action {
  if (body.sliding) return 'slide';
  return body.grounded ? 'run' : 'jump';
}
