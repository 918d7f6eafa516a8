import { startTransition } from 'react';
import { useTransientValue } from '../../../../platform/useTransientValue';

/** `useTransientValue` for a value set by a game event. Its render is deferred, because that frame is already busy. */
export function useDeferredTransientValue<T>(ms: number): [T | null, (value: T | null) => void] {
  const [value, setValue] = useTransientValue<T>(ms);
  return [value, (next) => startTransition(() => setValue(next))];
}
