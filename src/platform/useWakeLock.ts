import { useEffect } from 'react';

/** Keeps the screen on: someone who steers by head touches nothing, and looks idle to the device. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !('wakeLock' in navigator)) return undefined;
    let lock: Promise<WakeLockSentinel | null> | undefined;

    // The browser drops the lock whenever the tab is hidden, and may refuse it to save the battery.
    function acquire(): void {
      if (!document.hidden) lock = navigator.wakeLock.request('screen').catch(() => null);
    }

    acquire();
    document.addEventListener('visibilitychange', acquire);
    return () => {
      document.removeEventListener('visibilitychange', acquire);
      void lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
