import { useSyncExternalStore } from 'react';
import { useSettings } from './settings';

const QUERY = '(prefers-reduced-motion: reduce)';
let media: MediaQueryList | undefined;

function system(): MediaQueryList {
  return (media ??= matchMedia(QUERY));
}

function subscribe(listener: () => void): () => void {
  system().addEventListener('change', listener);
  return () => system().removeEventListener('change', listener);
}

/** True when the system or the settings page asks for less motion. */
export function useReducedMotion(): boolean {
  const asked = useSyncExternalStore(subscribe, () => system().matches);
  return useSettings().reduceMotion || asked;
}
