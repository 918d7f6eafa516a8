import type { Page } from '@playwright/test';

declare global {
  interface Window {
    frameClock: {
      /** Stops the browser's own frames; the game then moves only by `advance`. */
      hold(): void;
      release(): void;
      /** Runs one frame that is `ms` after the one before, and lets React and observers catch up. */
      advance(ms: number): Promise<void>;
    };
  }
}

const SCRIPT = `(() => {
  const nativeRequest = window.requestAnimationFrame.bind(window);
  let waiting = new Map();
  let [lastId, lastMs, offsetMs] = [0, 0, 0];
  let [held, requested, resync] = [false, false, false];
  // One channel for good: WebKit may collect a new one before its message arrives.
  const [tasks, afterTask] = [new MessageChannel(), []];
  tasks.port1.onmessage = () => afterTask.shift()();

  function runFrame(nowMs) {
    lastMs = nowMs;
    for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(nowMs);
  }
  function schedule() {
    if (held || requested || waiting.size === 0) return;
    requested = true;
    nativeRequest((nowMs) => {
      requested = false;
      if (held) return;
      if (resync) [offsetMs, resync] = [lastMs - nowMs, false];
      runFrame(nowMs + offsetMs);
    });
  }
  window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), schedule(), lastId);
  window.cancelAnimationFrame = (id) => void waiting.delete(id);
  window.frameClock = {
    hold: () => void (held = true),
    release: () => ((held = false), (resync = true), schedule()),
    advance(ms) {
      runFrame(lastMs + ms);
      return new Promise((resolve) => (afterTask.push(resolve), tasks.port2.postMessage(null)));
    },
  };
})()`;

/** Lets a test play minutes of a game in a moment, the same on any machine. Call it before `page.goto`. */
export function installFrameClock(page: Page) {
  return page.addInitScript(SCRIPT);
}
