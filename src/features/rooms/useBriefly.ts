import { useCallback, useEffect, useState } from 'react';

/** A value that goes back to null a while after each time that it is set. */
export function useBriefly<T>(forMs: number): [T | null, (value: T | null) => void] {
  const [shown, setShown] = useState<{ value: T | null }>({ value: null });

  useEffect(() => {
    if (shown.value === null) return undefined;
    const timer = setTimeout(() => setShown({ value: null }), forMs);
    return () => clearTimeout(timer);
  }, [shown, forMs]);

  return [shown.value, useCallback((value) => setShown({ value }), [])];
}
