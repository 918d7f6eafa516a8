import { useEffect } from 'react';
import { useHeadInput } from '../../pose/input/context';
import { MOST_PLAYERS } from '../../pose/input/state';

export interface CameraOptions {
  /** How many faces to follow, up to four. They are ordered from the left of the preview, as people come and go. */
  players?: number;
  /**
   * Fixes who plays, in place of `players`: each place follows the face with that id (`HeadState.faceIds`), and
   * everyone else in view is a watcher. A place of null is open to the next newcomer.
   */
  faceIds?: readonly (number | null)[];
}

/** Keeps the camera on while `enabled`. Pages share it, so it stays on from one to the next. */
export function useCamera(enabled: boolean, { players = 1, faceIds }: CameraOptions = {}): void {
  const head = useHeadInput();
  const count = Math.min(Math.max(faceIds?.length ?? players, 1), MOST_PLAYERS);
  // As text, so that a new array of the same ids changes nothing.
  const ids = JSON.stringify(faceIds?.length ? faceIds.slice(0, count) : null);
  useEffect(
    () => (enabled ? head.hold({ count, faceIds: JSON.parse(ids) ?? undefined }) : undefined),
    [head, enabled, count, ids],
  );
}
