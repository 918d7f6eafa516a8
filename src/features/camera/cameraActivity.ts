import { useEffect } from 'react';
import { create } from 'zustand';
import { createEmitter } from '../../core/emitter';

/** How many of each are on the page now. Hands-free adds a preview if there is none, and waits for a calibration. */
export const useCameraActivity = create(() => ({ previews: 0, calibrations: 0 }));

export function useReportActivity(kind: 'previews' | 'calibrations', active = true): void {
  useEffect(() => {
    if (!active) return undefined;
    const count = (by: number): void => useCameraActivity.setState((state) => ({ [kind]: state[kind] + by }));
    count(1);
    return () => count(-1);
  }, [kind, active]);
}

/** Each calibration that succeeded, and whether the player looked up in it. */
export const calibrated = createEmitter<{ lookedUp: boolean }>();
