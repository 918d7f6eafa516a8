import { useEffect, useEffectEvent } from 'react';

/** Calls `onHeld` once when `holding` has been true for `holdMs`. */
export function useHold(holding: boolean, holdMs: number, onHeld: () => void): void {
  const held = useEffectEvent(onHeld);
  useEffect(() => {
    if (!holding) return undefined;
    const timer = setTimeout(() => held(), holdMs);
    return () => clearTimeout(timer);
  }, [holding, holdMs]);
}
