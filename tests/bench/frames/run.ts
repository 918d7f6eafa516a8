import { readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { findChromium, QUIET_FLAGS } from '../../e2e/support/chromium.ts';
import { installFrameClock } from '../../e2e/support/frameClock.ts';
import { serveSite } from '../serveSite.ts';
import { FRAME_MS, measure, PROBE } from './measure.ts';
import type { Scenario } from './scenario.ts';

const { values } = parseArgs({
  options: {
    seconds: { type: 'string', default: '12' },
    only: { type: 'string', default: '' },
    slowdown: { type: 'string', default: '4' },
  },
});

const files = readdirSync(import.meta.dirname).filter((name) => name.endsWith('.scenario.ts'));
const modules: { scenarios: Scenario[] }[] = await Promise.all(files.map((name) => import(`./${name}`)));
const scenarios = modules
  .flatMap((module) => module.scenarios)
  .filter(({ name, scriptShare }) => !scriptShare || name.toLowerCase().includes(values.only.toLowerCase()))
  .sort((a, b) => (a.scriptShare ?? 0) - (b.scriptShare ?? 0));

const site = await serveSite();
const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });
try {
  console.log(`Chromium ${browser.version()}, 1366×768, ${values.seconds} s each\n`);
  console.log(
    '| Scene | CPU | Script, ms a frame | Target | Dropped frames | Commits/s | Game events/s | Long tasks | Note |',
  );
  console.log('|---|---|---|---|---|---|---|---|---|');
  for (const rate of new Set([1, Number(values.slowdown)])) {
    for (const scenario of scenarios) {
      const context = await browser.newContext({
        viewport: { width: 1366, height: 768 },
        serviceWorkers: 'block',
      });
      const page = await context.newPage();
      await page.addInitScript(PROBE);
      await installFrameClock(page);
      await scenario.reach(page, site.origin);
      await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate });
      const figures = await measure(browser, page, Number(values.seconds));
      const budgetMs = rate === 1 && scenario.scriptShare ? FRAME_MS * scenario.scriptShare : null;
      const cells = [
        scenario.name,
        rate === 1 ? 'full' : `${rate}× slower`,
        figures.scriptMsPerFrame.toFixed(2),
        budgetMs
          ? `under ${budgetMs.toFixed(2)}: ${figures.scriptMsPerFrame < budgetMs ? 'met' : 'MISSED'}`
          : '',
        `${figures.droppedPercent.toFixed(1)}%`,
        figures.commitsPerSecond.toFixed(1),
        figures.eventsPerSecond.toFixed(1),
        figures.longTasks,
        (await scenario.check?.(page)) ?? '',
      ];
      console.log(`| ${cells.join(' | ')} |`);
      await context.close();
    }
  }
} finally {
  await browser.close();
  site.stop();
}
