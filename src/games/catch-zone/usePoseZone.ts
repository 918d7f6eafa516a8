import { useEffect } from 'react';
import { useHeadInput } from '../../pose/input/context';
import type { Zone } from './rules/run';
import type { ZoneStore } from './store';

/** Feeds the camera's poses into the store, outside React, so that the next step already uses them. */
export function usePoseZone(store: ZoneStore, enabled: boolean): void {
  const head = useHeadInput();
  useEffect(() => {
    if (!enabled) return undefined;
    // Only a change of pose steers: a head that keeps still leaves the basket to the keys.
    const lastZones = new Map<number, Zone>();

    function follow(): void {
      store.getState().seats.forEach((_, player) => {
        const zone = head.getState().players[player]?.sideways;
        if (!zone) return;
        if (zone === lastZones.get(player)) return store.credit(player, 'head');
        lastZones.set(player, zone);
        store.steer(player, zone, 'head');
      });
    }

    follow();
    const stops = [
      head.subscribe(follow),
      store.subscribe((now, before) => {
        if (now.runId === before.runId) return;
        // The basket of a finished run stood still while the head moved on.
        lastZones.clear();
        follow();
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }, [head, store, enabled]);
}
