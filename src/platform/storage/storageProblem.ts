import { create } from 'zustand';
import type { Unreadable } from './format';

export type StorageProblem = 'blocked' | 'full' | Unreadable;

export const useStorageProblem = create<{ problem: StorageProblem | null }>(() => ({ problem: null }));

const reported = new Set<StorageProblem>();

/** Each kind of problem is shown once a visit. */
export function reportStorageProblem(problem: StorageProblem): void {
  if (reported.has(problem)) return;
  reported.add(problem);
  // Slots are read while React renders, when no other component may be updated.
  queueMicrotask(() => useStorageProblem.setState({ problem }));
}

export function reportStorageError(error: unknown): void {
  const full = error instanceof DOMException && error.name === 'QuotaExceededError';
  reportStorageProblem(full ? 'full' : 'blocked');
}
