import { useSettings } from './settings';
import { useMediaQuery } from './useMediaQuery';

/** True when the system or the settings page asks for less motion. */
export function useReducedMotion(): boolean {
  const asked = useMediaQuery('(prefers-reduced-motion: reduce)');
  return useSettings().reduceMotion || asked;
}
