import type { Body, Run } from './state';

// Spelt out because V8 spreads these objects several times slower, and the map proof takes millions of steps.

export function copyBody(body: Body): Body {
  return {
    x: body.x,
    y: body.y,
    rise: body.rise,
    grounded: body.grounded,
    jumps: body.jumps,
    graceSteps: body.graceSteps,
    bufferSteps: body.bufferSteps,
    sliding: body.sliding,
  };
}

export function copyRun(run: Run): Run {
  return {
    elapsedSteps: run.elapsedSteps,
    clockSteps: run.clockSteps,
    body: run.body,
    world: run.world,
    hearts: run.hearts,
    hits: run.hits,
    coins: run.coins,
    mileage: run.mileage,
    shield: run.shield,
    stumbleSteps: run.stumbleSteps,
    unhurtSteps: run.unhurtSteps,
    cardSteps: run.cardSteps,
    sneakersSteps: run.sneakersSteps,
    lessonState: run.lessonState,
    outcome: run.outcome,
  };
}
