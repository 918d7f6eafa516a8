import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { test, untilControlled } from './onPages.ts';
import { firstRelease } from './releases.ts';

const BUDGET_BYTES = 130_000;
/** A text that survives minifying, from each thing that the home page must not load. */
const SIGNS = {
  'Catch Zone': 'data-passed',
  'Mileage Run': 'data-action',
  Catchmind: 'word-choice',
  tfjs: 'registerBackend',
  'a socket client': 'WebSocket',
};

for (const language of ['en', 'ko']) {
  test(`the home page (${language}) loads at most 130 kB of script, and no game, model, tfjs or socket client`, async ({
    page,
    host,
  }) => {
    const folder = await firstRelease();
    const read = (name: string) => readFileSync(join(folder, name), 'utf8');
    await page.goto(`${host.url}?lang=${language}`);
    await expect(page.locator('a[href*="games/catch-zone"]').first()).toBeVisible();
    await untilControlled(page);
    await page.waitForLoadState('networkidle');

    // Counted at the host, so the service worker and whatever it fetches count too.
    const scripts = [...host.sent].filter((name) => name.endsWith('.js')).map(read);
    const bytes = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);
    console.log(`Home page (${language}): ${(bytes / 1000).toFixed(1)} kB of gzipped JavaScript`);
    expect(bytes).toBeLessThanOrEqual(BUDGET_BYTES);
    expect([...host.sent].filter((name) => /\.(bin|wasm|json)$/.test(name))).toEqual([]);

    const built = readdirSync(join(folder, 'assets'))
      .filter((name) => name.endsWith('.js'))
      .map((name) => read(`assets/${name}`));
    for (const [thing, sign] of Object.entries(SIGNS)) {
      const hasSign = (script: string) => script.includes(sign);
      expect.soft(built.some(hasSign), `"${sign}" still marks ${thing}`).toBe(true);
      expect.soft(scripts.some(hasSign), `the home page loads ${thing}`).toBe(false);
    }
  });
}
