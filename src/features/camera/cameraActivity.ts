import { useLayoutEffect } from 'react';
import { create } from 'zustand';
import { createEmitter } from '../../core/emitter';

/**
 * How many of each are on the page now. Hands-free waits for a calibration, and adds a preview of its own if there is
 * none. That one counts among both `previews` and `standIns`.
 */
export const useCameraActivity = create(() => ({ previews: 0, standIns: 0, calibrations: 0 }));

export function useReportActivity(kind: 'previews' | 'standIns' | 'calibrations', active = true): void {
  useLayoutEffect(() => {
    if (!active) return undefined;
    const count = (by: number): void => useCameraActivity.setState((state) => ({ [kind]: state[kind] + by }));
    count(1);
    return () => count(-1);
  }, [kind, active]);
}

export function usePageHasPreview(): boolean {
  return useCameraActivity(({ previews, standIns }) => previews > standIns);
}

/** Each calibration that succeeded, and whether the player looked up in it. */
export const calibrated = createEmitter<{ lookedUp: boolean }>();
