import type { Scenario } from './scenario.ts';

export const scenarios: Scenario[] = [
  {
    name: 'Empty animation loop (baseline)',
    async reach(page, origin) {
      await page.goto(`${origin}/healthz`);
      await page.evaluate('(function loop() { requestAnimationFrame(loop); })()');
    },
  },
];
