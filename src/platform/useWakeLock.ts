import { useEffect } from 'react';

/** Keeps the screen on: someone who steers by head touches nothing, and looks idle to the device. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !('wakeLock' in navigator)) return undefined;
    let lock: WakeLockSentinel | null = null;
    let asking = false;
    const listening = new AbortController();

    async function acquire(): Promise<void> {
      if (asking || document.hidden || (lock && !lock.released)) return;
      asking = true;
      lock = await navigator.wakeLock.request('screen').catch(() => null);
      asking = false;
      if (listening.signal.aborted) await lock?.release();
    }

    // The lock is dropped whenever the tab is hidden, and Safari grants it only just after a gesture.
    for (const chance of ['visibilitychange', 'pointerup', 'click', 'keydown']) {
      document.addEventListener(chance, acquire, { capture: true, signal: listening.signal });
    }
    void acquire();
    return () => {
      listening.abort();
      void lock?.release();
    };
  }, [wanted]);
}
