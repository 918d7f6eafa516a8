import { useSyncExternalStore } from 'react';

const LOOK_MS = 100;

function subscribe(listener: () => void): () => void {
  const timer = setInterval(listener, LOOK_MS);
  return () => clearInterval(timer);
}

/** Whole seconds to a deadline on the server's clock. It is read off the clock and never counted down. */
export function useSecondsLeft(endsAt: number | null, serverNow: () => number): number | null {
  return useSyncExternalStore(subscribe, () =>
    endsAt === null ? null : Math.max(0, Math.ceil((endsAt - serverNow()) / 1000)),
  );
}
