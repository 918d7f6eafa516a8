import { useCallback, useEffect, useState } from 'react';

/** A value that goes back to null `ms` after each time that it is set. */
export function useTransientValue<T>(ms: number): [T | null, (value: T | null) => void] {
  // In a new object each time, so that setting the same value again restarts the timer.
  const [shown, setShown] = useState<{ value: T | null }>({ value: null });

  useEffect(() => {
    if (shown.value === null) return undefined;
    const timer = setTimeout(() => setShown({ value: null }), ms);
    return () => clearTimeout(timer);
  }, [shown, ms]);

  return [shown.value, useCallback((value) => setShown({ value }), [])];
}
