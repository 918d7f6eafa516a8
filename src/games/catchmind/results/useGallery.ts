import { useEffect } from 'react';
import { useStore } from 'zustand';
import type { PictureLabel } from '../rules/view';
import type { Room, RoomState } from '../store';

const ASK_AGAIN_MS = 3000;

/** The game's drawings. Those that this page did not see being drawn are fetched one after another. */
export function useGallery(room: Room, gallery: readonly PictureLabel[]): RoomState['pictures'] {
  const pictures = useStore(room.store, (state) => state.pictures);
  const round = gallery.find((label) => !pictures[label.round])?.round;

  useEffect(() => {
    if (round === undefined) return undefined;
    const ask = (): void => room.send({ type: 'picture', round });
    const timer = setInterval(ask, ASK_AGAIN_MS);
    ask();
    return () => clearInterval(timer);
  }, [room, round]);

  return pictures;
}
