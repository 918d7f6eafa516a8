export interface ServerClock {
  /** Milliseconds on the server's clock. */
  now(): number;
  /** Takes the server's time from a message. `sentAt` is when it was asked for, on the local clock, if it was. */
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
      // The quickest round trip is the truest, until one disagrees with it: the local clock stops in sleep.
      const disagrees = Math.abs(heard.offsetMs - best.offsetMs) > heard.errorMs + best.errorMs;
      // A time that was not asked for may have been long on its way, so it can only show that it is later.
      const better =
        sentAt === undefined
          ? best.errorMs === Infinity || heard.offsetMs > best.offsetMs
          : heard.errorMs <= best.errorMs || disagrees;
      if (better) best = heard;
    },
  };
}
