import type { Browser, Page } from '@playwright/test';
import { readingsDuringClip } from '../../e2e/support/cameraProbe.ts';
import { quantile } from './clips.ts';

const SECONDS = 15;

async function processorSeconds(browser: Browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  return processInfo.filter(({ type }) => type === 'renderer').reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** The share of a core that the page's process, worker included, takes while a clip plays on the ready screen. */
export async function processor(browser: Browser, page: Page, clip: string) {
  const [before, startMs] = [await processorSeconds(browser), performance.now()];
  const log = await readingsDuringClip(page, clip, SECONDS);
  const cores = ((await processorSeconds(browser)) - before) / ((performance.now() - startMs) / 1000);
  const times = log.map(({ takenMs, decidedMs }) => decidedMs - takenMs);
  return {
    cores,
    meanMs: times.reduce((sum, ms) => sum + ms, 0) / times.length,
    p95Ms: quantile(times, 0.95),
  };
}
