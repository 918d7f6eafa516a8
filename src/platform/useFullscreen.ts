import { useSyncExternalStore } from 'react';

export interface Fullscreen {
  available: boolean;
  active: boolean;
  toggle(): void;
}

function subscribe(listener: () => void): () => void {
  document.addEventListener('fullscreenchange', listener);
  return () => document.removeEventListener('fullscreenchange', listener);
}

function toggle(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  // A refusal leaves the page as it is, which the button already shows.
  change.catch(() => undefined);
}

export function useFullscreen(): Fullscreen {
  const active = useSyncExternalStore(subscribe, () => Boolean(document.fullscreenElement));
  return { available: Boolean(document.fullscreenEnabled), active, toggle };
}
