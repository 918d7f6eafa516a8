import { useEffect, useEffectEvent, useMemo } from 'react';

/** Calls `onHeld` once when `what` has stayed the same, and not null, for `ms`. Returns the hold, for a ring. */
export function useHold(what: string | null, ms: number, onHeld: () => void): { ms: number } | null {
  const held = useEffectEvent(onHeld);
  const hold = useMemo(() => (what === null ? null : { ms }), [what, ms]);
  useEffect(() => {
    if (!hold) return undefined;
    const timer = setTimeout(() => held(), hold.ms);
    return () => clearTimeout(timer);
  }, [hold]);
  return hold;
}
