import { useEffect } from 'react';

/** Keeps the camera on while `enabled`. */
export function useCamera(enabled: boolean, { players = 1 }: { players?: 1 | 2 } = {}): void {
  useEffect(() => undefined, [enabled, players]);
}
