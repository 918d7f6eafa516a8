import { useEffect } from 'react';
import { usePoseStore, type PoseState } from '../../pose/poseStore';
import type { Zone } from './rules/run';
import type { ZoneStore } from './store';

/** Null where the basket should stay: no face, or a model's up or down, which say nothing of sideways. */
function zoneOf({ players, modelName }: PoseState, player: number): Zone | null {
  const pose = players[player];
  if (!pose || (modelName !== null && pose.vertical !== 'level')) return null;
  return pose.sideways;
}

/** Feeds the camera's poses into the store, outside React, so that the next step already uses them. */
export function usePoseZone(store: ZoneStore, enabled: boolean): void {
  useEffect(() => {
    if (!enabled) return undefined;
    // Only a change of pose steers: a head that keeps still leaves the basket to the keys.
    const lastZones = new Map<number, Zone>();

    function follow(): void {
      store.getState().seats.forEach((_, player) => {
        const zone = zoneOf(usePoseStore.getState(), player);
        if (zone === null) return;
        if (zone === lastZones.get(player)) return store.credit(player, 'head');
        lastZones.set(player, zone);
        store.steer(player, zone, 'head');
      });
    }

    follow();
    const stops = [
      usePoseStore.subscribe(follow),
      store.subscribe((now, before) => {
        if (now.runId === before.runId) return;
        // The basket of a finished run stood still while the head moved on.
        lastZones.clear();
        follow();
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }, [store, enabled]);
}
