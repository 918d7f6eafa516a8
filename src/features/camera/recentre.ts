import { useCameraStore } from '../../pose/cameraStore';
import { currentSession } from './sharedCamera';

/** Time to read "look straight ahead", and to do it. */
const LOOK_AHEAD_MS = 2000;
const CONFIRM_MS = 900;

let timer: ReturnType<typeof setTimeout> | undefined;

/** Takes the way the player is facing now as straight ahead. */
export function recentre(): void {
  clearTimeout(timer);
  useCameraStore.setState({ recentring: currentSession()?.recentre() ? 'done' : null });
  timer = setTimeout(() => useCameraStore.setState({ recentring: null }), CONFIRM_MS);
}

/** Asks the player to look straight ahead, then recentres. A button pressed by head is pressed looking up. */
export function recentreSoon(): void {
  clearTimeout(timer);
  useCameraStore.setState({ recentring: 'waiting' });
  timer = setTimeout(recentre, LOOK_AHEAD_MS);
}
