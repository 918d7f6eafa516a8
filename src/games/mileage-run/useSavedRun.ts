import { useState } from 'react';
import { useRunEnd } from '../../features/play/useRunEnd';
import { saveRun, type SavedRun } from './passport/saveRun';
import type { RunnerStore } from './store';

/** Saves each run the moment it ends or is left. Returns the last one. */
export function useSavedRun(store: RunnerStore): SavedRun | null {
  const [saved, setSaved] = useState<SavedRun | null>(null);
  useRunEnd(store, ({ state }) => setSaved(saveRun(store.map, state)));
  return saved;
}
