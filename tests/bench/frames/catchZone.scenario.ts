import { playAs, playUntil, startHeld } from '../../e2e/catch-zone/player.ts';
import { expectPhase, valueOf } from '../../e2e/support/game.ts';
import type { Scenario } from './scenario.ts';

export const scenarios: Scenario[] = [
  {
    name: 'Catch Zone, Arcade level 8, particles and sound on',
    scriptShare: 1 / 8,
    async reach(page, origin) {
      await page.goto(`${origin}/games/catch-zone?input=keys&mode=arcade&seed=1`);
      await startHeld(page);
      await playAs(page, 'keys', 'best');
      await playUntil(page, '[data-testid=level][data-value="8"]', 100);
      // The effects of the skipped minutes play out first.
      await page.waitForTimeout(2500);
      await page.evaluate(() => window.frameClock.release());
    },
    async check(page) {
      await expectPhase(page, 'playing');
      return `score ${await valueOf(page, 'score')}`;
    },
  },
];
