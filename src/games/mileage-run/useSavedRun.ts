import { useEffect, useState } from 'react';
import { saveRun, type SavedRun } from './passport/saveRun';
import { resultOf } from './rules/result';
import type { RunnerStore } from './store';

/** Saves each run the moment it ends, so that closing the tab then loses nothing. Returns the last one. */
export function useSavedRun(store: RunnerStore): SavedRun | null {
  const [saved, setSaved] = useState<SavedRun | null>(null);
  useEffect(
    () =>
      store.events.listen(({ type }) => {
        if (type !== 'ended') return;
        const state = store.getState();
        const result = resultOf(state.run, store.map);
        if (result) setSaved(saveRun(store.map, result, state));
      }),
    [store],
  );
  return saved;
}
