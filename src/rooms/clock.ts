/** A room's time, in milliseconds. */
export interface Clock {
  now(): number;
  /** Returns the function that calls it off. */
  after(ms: number, run: () => void): () => void;
}

export interface ManualClock extends Clock {
  /** Runs each timer that falls due on the way, at its own time. */
  advance(ms: number): void;
}

/** A clock that stands still until it is moved, for tests and stories. */
export function createManualClock(startAt = 0): ManualClock {
  let now = startAt;
  const timers = new Set<{ at: number; run: () => void }>();
  return {
    now: () => now,
    after(ms, run) {
      const timer = { at: now + ms, run };
      timers.add(timer);
      return () => void timers.delete(timer);
    },
    advance(ms) {
      const until = now + ms;
      for (;;) {
        const [next] = [...timers].sort((a, b) => a.at - b.at);
        if (!next || next.at > until) break;
        timers.delete(next);
        now = next.at;
        next.run();
      }
      now = until;
    },
  };
}
