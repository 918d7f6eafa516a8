import { startTransition, useEffect, useState } from 'react';

/**
 * A value that goes back to null after `ms`. Its render is deferred, because the frame that sets it is already busy.
 */
export function useTransientValue<T>(ms: number): [T | null, (value: T | null) => void] {
  // In a new object each time, so that setting the same value again starts the wait anew.
  const [moment, setMoment] = useState<{ value: T | null }>({ value: null });
  useEffect(() => {
    if (moment.value === null) return undefined;
    const timer = setTimeout(() => setMoment({ value: null }), ms);
    return () => clearTimeout(timer);
  }, [moment, ms]);
  return [moment.value, (value) => startTransition(() => setMoment({ value }))];
}
