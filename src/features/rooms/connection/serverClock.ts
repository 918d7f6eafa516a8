export interface ServerClock {
  /** Milliseconds on the server's clock. */
  now(): number;
  /** Updates the estimate from a message's server time. For a reply, `sentAt` is the local time of the request. */
  hear(serverTime: number, sentAt?: number): void;
}

/** `localNow` only has to run at the right speed, so the date on the device does not matter. */
export function createServerClock(localNow: () => number): ServerClock {
  let best = { offsetMs: 0, errorMs: Infinity };
  return {
    now: () => localNow() + best.offsetMs,
    hear(serverTime, sentAt) {
      const oneWayMs = sentAt === undefined ? 0 : (localNow() - sentAt) / 2;
      const heard = {
        offsetMs: serverTime + oneWayMs - localNow(),
        errorMs: sentAt === undefined ? Infinity : oneWayMs,
      };
      // The quickest round trip gives the best estimate. One that contradicts it wins anyway: the local clock stops in
      // sleep.
      const disagrees = Math.abs(heard.offsetMs - best.offsetMs) > heard.errorMs + best.errorMs;
      // A message that is not a reply may have been delayed by any amount, so it can only move the estimate later.
      const better =
        sentAt === undefined
          ? best.errorMs === Infinity || heard.offsetMs > best.offsetMs
          : heard.errorMs <= best.errorMs || disagrees;
      if (better) best = heard;
    },
  };
}
