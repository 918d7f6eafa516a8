import { expect, type Page } from '@playwright/test';
import type { MapDefinition } from '../../../src/games/mileage-run/maps/mapDefinition';
import { solveThreeStars } from '../../solver/threeStars.ts';

export const ROUTE_MAP = '/games/mileage-run';

export interface KeyChange {
  atStep: number;
  code: 'Space' | 'ArrowDown';
  down: boolean;
}

/** The solver's three-star run, as keys going down and up. */
export function keysFor(map: MapDefinition, seed: number): KeyChange[] {
  return solveThreeStars(map, seed).flatMap(({ jump, slide }, atStep, inputs) => {
    const changes: KeyChange[] = [];
    if (slide !== (inputs[atStep - 1]?.slide ?? false))
      changes.push({ atStep, code: 'ArrowDown', down: slide });
    if (jump) changes.push({ atStep, code: 'Space', down: true }, { atStep, code: 'Space', down: false });
    return changes;
  });
}

/** Starts with these maps cleared, unless the page has already saved a passport. Call it before `page.goto`. */
export function withPassport(page: Page, cleared: string[], mileage = 0) {
  const stamps = Object.fromEntries(cleared.map((mapId) => [mapId, { stars: 2, atMs: 1_700_000_000_000 }]));
  const data = { stamps, skipped: [], earned: { test: mileage }, purse: 'test', bought: {}, wearing: null };
  const text = JSON.stringify(JSON.stringify({ version: 1, data }));
  return page.addInitScript(`localStorage['catch-arcade:mileage-run'] ??= ${text}`);
}

export function expectAction(page: Page, action: string) {
  return expect(page.getByTestId('runner')).toHaveAttribute('data-action', action);
}

/** Waits for the scenery, then stops the frames: from here the game moves only by `runSteps`. */
export async function holdFrames(page: Page) {
  await page.locator('[aria-busy=false] > [data-testid=runner]').waitFor();
  await page.evaluate(() => (window.frameClock.hold(), window.frameClock.advance(0)));
}

export async function startHeld(page: Page) {
  await holdFrames(page);
  await page.keyboard.press('Enter');
  await page.locator('[data-phase=playing]').waitFor();
}

/** Exactly `steps` sixtieths of a second, in the longest frames that the game accepts. Stops early at `selector`. */
export function runSteps(page: Page, steps: number, selector = 'nothing') {
  return page.evaluate(
    async ({ steps, selector }) => {
      for (let left = steps; left > 0 && !document.querySelector(selector); left -= 6) {
        await window.frameClock.advance((Math.min(left, 6) * 1000) / 60);
      }
    },
    { steps, selector },
  );
}

/** Runs until something is on the page. For what the game waits at, so that a late render changes nothing. */
export async function runUntil(page: Page, selector: string) {
  await runSteps(page, 60 * 120, selector);
  await expect(page.locator(selector)).toBeAttached();
}

/** Presses real keys, each at its step. Returns the step reached. */
export async function pressKeys(page: Page, keys: readonly KeyChange[], fromStep = 0) {
  let now = fromStep;
  for (const { atStep, code, down } of keys) {
    if (atStep > now) await runSteps(page, atStep - now);
    now = atStep;
    await (down ? page.keyboard.down(code) : page.keyboard.up(code));
  }
  return now;
}
