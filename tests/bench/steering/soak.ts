import { readFileSync } from 'node:fs';
import type { Browser, Page } from '@playwright/test';
import type { Face } from '../../e2e/support/camera.ts';

const WARM_UP_MS = 45_000;

/** The resident memory of the page's process, which holds the worker and its wasm heap too. Linux only. */
async function residentMegabytes(browser: Browser) {
  if (process.platform !== 'linux') return NaN;
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  const kilobytes = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1]));
  return Math.max(...kilobytes) / 1024;
}

async function snapshot(browser: Browser, page: Page) {
  const [worker] = page.workers();
  await worker.evaluate('gc()');
  await page.evaluate('gc()');
  const session = await page.context().newCDPSession(page);
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  await session.detach();
  return {
    tensors: (await worker.evaluate('tensorMemory().numTensors')) as number,
    heapMegabytes: usedSize / 2 ** 20,
    processMegabytes: await residentMegabytes(browser),
  };
}

/** Turns the head three times a second, now and then leaves the room, and compares memory before and after. */
export async function soak(browser: Browser, page: Page, faces: Face[], minutes: number) {
  await page.evaluate((all) => {
    let turn = 0;
    setInterval(() => void window.fakeCamera.show(++turn % 30 < 3 ? null : all[turn % 3]), 333);
  }, faces);
  await page.waitForTimeout(WARM_UP_MS);
  const before = await snapshot(browser, page);
  await page.waitForTimeout(minutes * 60_000);
  await page.evaluate(() => window.cameraProbe.frames(3));
  return { before, after: await snapshot(browser, page) };
}
