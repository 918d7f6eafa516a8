import { useEffect } from 'react';
import { holdCamera } from './sharedCamera';

/** Keeps the camera on while `enabled`. Pages share it, so it stays on from one to the next. */
export function useCamera(enabled: boolean, { players = 1 }: { players?: 1 | 2 } = {}): void {
  useEffect(() => (enabled ? holdCamera(players) : undefined), [enabled, players]);
}
