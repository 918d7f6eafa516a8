import { useEffect } from 'react';
import { create } from 'zustand';

/** On from a press by head until the next by hand. While on, the camera keeps running from page to page. */
export const useHandsFree = create<{ on: boolean; suspended: boolean }>(() => ({
  on: false,
  suspended: false,
}));

export function setHandsFree(on: boolean): void {
  if (useHandsFree.getState().on !== on) useHandsFree.setState({ on });
}

/** While `suspended`, the head and the gamepad belong to the caller, and choose and press nothing. */
export function useSuspendMenus(suspended = true): void {
  useEffect(() => {
    if (!suspended) return undefined;
    useHandsFree.setState({ suspended: true });
    return () => useHandsFree.setState({ suspended: false });
  }, [suspended]);
}
