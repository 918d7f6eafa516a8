import type { Browser, Page } from '@playwright/test';

export interface Figures {
  scriptMsPerFrame: number;
  droppedPercent: number;
  commitsPerSecond: number;
  /** Frames in which something happened in the game: an item came or went, or a zone or a figure changed. */
  eventsPerSecond: number;
  longTasks: number;
}

export const FRAME_MS = 1000 / 60;

/** Runs before the page's own scripts. React reports every commit to this hook, in production too. */
export const PROBE = `(() => {
  const nativeRequest = window.requestAnimationFrame.bind(window);
  const seen = { frames: 0, commits: 0, events: 0, longTasks: 0 };
  window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = { supportsFiber: true, inject: () => 1, onCommitFiberRoot: () => seen.commits++ };
  window.watchFrames = (ms) => new Promise((resolve) => {
    let eventFrame = -1;
    const isGameNode = (node) => node.dataset?.testid !== undefined;
    const isEvent = (record) => record.type === 'attributes' || [...record.addedNodes, ...record.removedNodes].some(isGameNode);
    new MutationObserver((records) => {
      if (eventFrame !== seen.frames && records.some(isEvent)) [eventFrame, seen.events] = [seen.frames, seen.events + 1];
    }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['data-value', 'data-zone', 'data-passed'] });
    new PerformanceObserver((list) => (seen.longTasks += list.getEntries().length)).observe({ type: 'longtask' });
    nativeRequest((startMs) => {
      Object.assign(seen, { frames: 0, commits: 0, events: 0, longTasks: 0 });
      performance.mark('watch');
      nativeRequest(function count(nowMs) {
        seen.frames++;
        if (nowMs - startMs < ms) return nativeRequest(count);
        performance.mark('watch');
        resolve({ ...seen, elapsedMs: nowMs - startMs });
      });
    });
  });
})()`;

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
}

/** Microtasks are counted, because React renders in them. */
const SCRIPT_EVENTS = new Set(['FunctionCall', 'EvaluateScript', 'RunMicrotasks']);

/** The time that the page's main thread spent in script between the two marks, counting nested calls once. */
function scriptMs(events: TraceEvent[]): number {
  const [from, to] = events.filter(({ name }) => name === 'watch').sort((a, b) => a.ts - b.ts);
  if (!from || !to) throw new Error('The trace lacks its marks.');
  const calls = events.filter(
    ({ name, pid, tid }) => SCRIPT_EVENTS.has(name) && pid === from.pid && tid === from.tid,
  );
  let [total, countedUntil] = [0, from.ts];
  for (const { ts, dur = 0 } of calls.sort((a, b) => a.ts - b.ts)) {
    const end = Math.min(ts + dur, to.ts);
    total += Math.max(0, end - Math.max(ts, countedUntil));
    countedUntil = Math.max(countedUntil, end);
  }
  return total / 1000;
}

export async function measure(browser: Browser, page: Page, seconds: number): Promise<Figures> {
  await browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute', 'blink.user_timing'] });
  const seen = (await page.evaluate(`watchFrames(${seconds * 1000})`)) as Record<string, number>;
  await page.evaluate(() => window.frameClock.hold());
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
  return {
    scriptMsPerFrame: scriptMs(traceEvents) / seen.frames,
    droppedPercent: Math.max(0, 1 - seen.frames / Math.round(seen.elapsedMs / FRAME_MS)) * 100,
    commitsPerSecond: (seen.commits / seen.elapsedMs) * 1000,
    eventsPerSecond: (seen.events / seen.elapsedMs) * 1000,
    longTasks: seen.longTasks,
  };
}
