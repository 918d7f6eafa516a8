import type { Page } from '@playwright/test';
import { STAGE_LIST } from '../../../src/games/catch-zone/journey/stageList.ts';
import { loadStages } from '../../../src/games/catch-zone/journey/stages/loadStages.ts';
import type { BasketMove } from '../../../src/games/catch-zone/rules/replay.ts';
import { proveNeck } from '../../stages/neck.ts';
import { installFrameClock } from '../support/frameClock.ts';

/** A frame of 100 ms. A move is made at the nearest frame, which is within the slip that the proof allows. */
export const FRAME_STEPS = 12;

/** Opens a stage in a browser that has one star on each stage before it. */
export async function openStage(page: Page, id: string, query = 'input=keys') {
  const before = STAGE_LIST.slice(
    0,
    STAGE_LIST.findIndex((entry) => entry.id === id),
  );
  const data = Object.fromEntries(
    before.map((entry) => [entry.id, { stars: ['finish'], best: 1, failures: 0 }]),
  );
  await installFrameClock(page);
  await page.addInitScript(
    (saved) => {
      if (!localStorage.getItem('catch-arcade:journey')) localStorage.setItem('catch-arcade:journey', saved);
    },
    JSON.stringify({ version: 1, data }),
  );
  await page.goto(`/games/catch-zone/journey/${id}?${query}`);
}

/** The moves with which `stages:check` earns three stars. */
export async function movesFor(id: string): Promise<BasketMove[]> {
  const { world } = STAGE_LIST.find((entry) => entry.id === id)!;
  return proveNeck((await loadStages(world))[id]!).moves;
}

/**
 * Plays a held run from frame `from`, pressing A, S and D for the moves. It stops before frame `to`, when the
 * selector matches or when the run is over, and returns the frame to go on from.
 */
export function playFrames(
  page: Page,
  moves: BasketMove[],
  { from = 0, to = 2000, until = '[data-phase=over]' } = {},
) {
  const presses = moves.map(({ step, zone }) => ({
    // The first frame only starts the clock.
    frame: Math.round(step / FRAME_STEPS) + 1,
    code: { left: 'KeyA', center: 'KeyS', right: 'KeyD' }[zone],
  }));
  return page.evaluate(
    async ({ presses, from, to, until }) => {
      let frame = from;
      for (; frame < to && !document.querySelector(`${until}, [data-phase=over]`); frame++) {
        for (const { code } of presses.filter((press) => press.frame === frame)) {
          for (const type of ['keydown', 'keyup']) window.dispatchEvent(new KeyboardEvent(type, { code }));
        }
        await window.frameClock.advance(100);
      }
      if (document.querySelector('[data-phase=over]')) window.frameClock.release();
      return frame;
    },
    { presses, from, to, until },
  );
}
