import type { Page } from '@playwright/test';
import { america } from '../../../src/games/mileage-run/maps/definitions/america';
import type { Action } from '../../../src/games/mileage-run/rules/body';
import type { Track } from '../../../src/games/mileage-run/rules/course';
import { headInput } from '../../../src/games/mileage-run/rules/head';
import { newRun, step } from '../../../src/games/mileage-run/rules/step';
import { ROUTE_MAP, runSteps, startHeld, withPassport } from '../../e2e/mileage-run/player.ts';
import { expectPhase, valueOf } from '../../e2e/support/game.ts';
import { solveNeck } from '../../solver/neck.ts';
import type { Scenario } from './scenario.ts';

/** Keys can only be pressed between frames, and so come up to six steps late. This centres that error. */
const EARLY_STEPS = 3;

const lengthOf = (steps: readonly { lengthMetres: number }[]) =>
  steps.reduce((sum, one) => sum + one.lengthMetres, 0);

/** The neck's plan as keys, because it bears being a little off. Also the step at which it reaches `metres`. */
function planKeys(track: Track, metres: number) {
  const poses = new Map(solveNeck(track, 0).map(({ atStep, action }) => [atStep, action]));
  const keys: [step: number, type: string, code: string][] = [];
  let reachedAt = 0;
  let action: Action = 'run';
  for (let run = newRun(track, 0); !run.outcome;) {
    const [now, before] = [run.elapsedSteps, action as Action];
    action = poses.get(now) ?? action;
    const stepped = step(run, headInput(before, action), track);
    if ((action === 'slide') !== (before === 'slide'))
      keys.push([now, action === 'slide' ? 'keydown' : 'keyup', 'ArrowDown']);
    if (stepped.events.some(({ type }) => type === 'jumped'))
      keys.push([now, 'keydown', 'Space'], [now, 'keyup', 'Space']);
    run = stepped.run;
    if (run.body.x < metres) reachedAt = now;
  }
  return { keys, reachedAt };
}

/** Counts steps from frame times as the game does, and presses each key when its step comes. */
function startBot(page: Page, keys: unknown[]) {
  return page.evaluate(`(() => {
    const keys = ${JSON.stringify(keys)};
    let [steps, lastMs, next] = [${EARLY_STEPS}, null, 0];
    requestAnimationFrame(function press(nowMs) {
      requestAnimationFrame(press);
      steps += Math.min(nowMs - (lastMs ?? nowMs), 100) * 0.06;
      lastMs = nowMs;
      for (; keys[next]?.[0] <= steps + 0.01; next++) dispatchEvent(new KeyboardEvent(keys[next][1], { code: keys[next][2] }));
    });
    return frameClock.advance(0);
  })()`);
}

/** Lengthens America in the built script as it is served, so that the product needs no switch for it. */
async function lengthen(page: Page, track: Track) {
  const figures = ({ targetDistance, timeLimit }: Track) =>
    `targetDistance:${targetDistance},timeLimit:${timeLimit}`;
  await page.route('**/assets/*.js', async (route) => {
    const body = await (await route.fetch()).text();
    await route.fulfill({
      contentType: 'text/javascript',
      body: body.replace(figures(america), figures(track)),
    });
  });
}

async function liveObjects(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const { result } = await session.send('Runtime.evaluate', { expression: 'Object.prototype' });
  const { objects } = await session.send('Runtime.queryObjects', { prototypeObjectId: result.objectId! });
  const count = await session.send('Runtime.callFunctionOn', {
    objectId: objects.objectId!,
    functionDeclaration: `function () {
      const isThing = (one) => ['spare', 'forced', 'speedX'].some((field) => Object.hasOwn(one, field));
      return this.filter(isThing).length;
    }`,
  });
  return `${count.result.value} course objects and particles, heap ${(usedSize / 1e6).toFixed(1)} MB`;
}

/** Both lengths are measured on the same stretch of the loop, in their last whole lap. */
function americaTimes(times: number): Scenario {
  const track = {
    ...america,
    targetDistance: america.targetDistance * times,
    timeLimit: america.timeLimit * times,
  };
  const [opening, lap] = [america.courseProfile.openingSteps, america.courseProfile.loopSteps].map(lengthOf);
  const fromMetres = opening + (Math.floor((track.targetDistance - opening) / lap) - 1) * lap;
  let plan: ReturnType<typeof planKeys> | undefined;
  return {
    name: `Mileage Run, America${times > 1 ? ` ${times} times as long` : ''}, from ${fromMetres} m`,
    scriptShare: 1 / 4,
    async reach(page, origin) {
      plan ??= planKeys(track, fromMetres);
      const measuredSize = page.viewportSize()!;
      await lengthen(page, track);
      await withPassport(page, ['china']);
      // The run up to there is drawn small, to be quick.
      await page.setViewportSize({ width: 160, height: 90 });
      await page.goto(`${origin}${ROUTE_MAP}/america?input=keys&seed=0`);
      await startHeld(page);
      await startBot(page, plan.keys);
      await runSteps(page, plan.reachedAt - 60);
      await page.setViewportSize(measuredSize);
      await runSteps(page, 60);
      await page.evaluate(() => window.frameClock.release());
    },
    async check(page) {
      await expectPhase(page, 'playing');
      const metres = await valueOf(page, 'distance');
      if (metres <= fromMetres) throw new Error(`The run stopped at ${metres} m.`);
      return `to ${metres} m with ${await valueOf(page, 'hearts')} hearts; ${await liveObjects(page)}`;
    },
  };
}

export const scenarios: Scenario[] = [americaTimes(1), americaTimes(10)];
