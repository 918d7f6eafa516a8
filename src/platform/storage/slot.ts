import { useSyncExternalStore } from 'react';
import { createEmitter } from '../../core/emitter';
import { hashText } from '../../core/random';
import { openEnvelope, openText, type Format } from './format';
import { askToPersist } from './persist';
import type { SavedData } from './savedData';
import { reportStorageError, reportStorageProblem } from './storageProblem';

const KEY_PREFIX = 'catch-arcade:';

/** Another tab that writes this soon after us may not have seen our write. */
const RACE_MS = 1000;

export interface SlotSpec<T> extends Format<T> {
  key: string;
  fallback: T;
  /** Merges two copies, for imports and simultaneous writes. It must be idempotent. Without it, `theirs` wins. */
  merge?(mine: T, theirs: T): T;
}

export interface Slot<T> extends SavedData {
  get(): T;
  /** Changes the newest saved value. If the browser refuses, returns false and keeps it for this visit. */
  update(change: (current: T) => T): boolean;
  subscribe(listener: () => void): () => void;
}

/** One versioned value in localStorage. An unreadable value is backed up under another key before it is overwritten. */
export function defineSlot<T>(spec: SlotSpec<T>): Slot<T> {
  const key = KEY_PREFIX + spec.key;
  const asidePrefix = `${key}:aside:`;
  const merge = spec.merge ?? ((_mine: T, theirs: T): T => theirs);
  const changes = createEmitter<null>();
  let held: { value: T; saved: boolean } | null = null;
  let wroteAt = -Infinity;

  function asideKeys(): string[] {
    return Object.keys(localStorage).filter((name) => name.startsWith(asidePrefix));
  }

  function read(): T {
    try {
      const text = localStorage.getItem(key);
      if (text === null) return spec.fallback;
      const opened = openText(spec, text);
      if (opened.ok) return opened.value;
      reportStorageProblem(opened.problem);
    } catch (error) {
      reportStorageError(error);
    }
    return spec.fallback;
  }

  function write(value: T): boolean {
    try {
      const old = localStorage.getItem(key);
      if (old !== null && !openText(spec, old).ok) localStorage.setItem(asidePrefix + hashText(old), old);
      localStorage.setItem(key, JSON.stringify({ version: spec.version, data: value }));
      wroteAt = performance.now();
      return true;
    } catch (error) {
      reportStorageError(error);
      return false;
    }
  }

  /** Merges back any backups that an older release made because it could not read this newer format. */
  function recover(stored: T): T {
    let value = stored;
    try {
      for (const name of asideKeys()) {
        const opened = openText(spec, localStorage.getItem(name) ?? '');
        if (!opened.ok) continue;
        value = merge(value, opened.value);
        if (write(value)) localStorage.removeItem(name);
      }
    } catch (error) {
      reportStorageError(error);
    }
    return value;
  }

  function get(): T {
    held ??= { value: recover(read()), saved: true };
    return held.value;
  }

  function update(change: (current: T) => T): boolean {
    const mine = get();
    const value = change(held?.saved ? read() : merge(read(), mine));
    held = { value, saved: write(value) };
    // Only slots with a `merge` hold things worth protecting, such as scores and progress. The rest are settings.
    if (spec.merge && held.saved) askToPersist();
    changes.emit(null);
    return held.saved;
  }

  function followOtherTab(event: StorageEvent): void {
    if (!held || (event.key !== null && event.key !== key)) return;
    const theirs = read();
    const kept = event.newValue !== null;
    const raced = kept && spec.merge !== undefined && performance.now() - wroteAt < RACE_MS;
    const value = raced || (kept && !held.saved) ? merge(theirs, held.value) : theirs;
    held = { value, saved: JSON.stringify(value) === JSON.stringify(theirs) || write(value) };
    changes.emit(null);
  }

  if (typeof window !== 'undefined') window.addEventListener('storage', followOtherTab);

  return {
    key: spec.key,
    get,
    update,
    subscribe: changes.listen,
    export: async () => ({ version: spec.version, data: get() }),
    async prepareImport(envelope) {
      const opened = openEnvelope(spec, envelope);
      if (!opened.ok) return opened;
      return { ok: true, value: async () => update((mine) => merge(mine, opened.value)) };
    },
    async clear() {
      try {
        for (const name of [key, ...asideKeys()]) localStorage.removeItem(name);
      } catch (error) {
        reportStorageError(error);
      }
      held = { value: spec.fallback, saved: true };
      changes.emit(null);
    },
  };
}

/**
 * Reads the stored value of a slot that another module defines, or null. It writes nothing, and reports no problems.
 */
export function peekSlot<T>(spec: Format<T> & { key: string }): T | null {
  try {
    const opened = openText(spec, localStorage.getItem(KEY_PREFIX + spec.key) ?? '');
    return opened.ok ? opened.value : null;
  } catch {
    return null;
  }
}

export function useSlot<T>(slot: Slot<T>): T {
  return useSyncExternalStore(slot.subscribe, slot.get);
}
