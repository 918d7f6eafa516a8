import { useEffect, useEffectEvent } from 'react';
import type { RunEnd, RunState, RunStore } from './runStore';

/**
 * The place to save what a run earned. It calls back exactly once for each run, however that ends: by the rules,
 * Quit, Restart, Back, a reload or closing the tab. Save at once, since the page may be gone a moment later.
 */
export function useRunEnd<Options, Game>(
  store: RunStore<Options, Game>,
  onEnd: (end: RunEnd<RunState<Options> & Game>) => void,
): void {
  const handle = useEffectEvent(onEnd);
  useEffect(() => {
    const stop = store.onEnd((end) => handle(end));
    window.addEventListener('pagehide', store.leave);
    return () => {
      window.removeEventListener('pagehide', store.leave);
      store.leave();
      stop();
    };
  }, [store]);
}
