import { useCameraStore } from './cameraStore';
import type { PlayerPose } from './pose';
import { usePoseStore } from './poseStore';
import type { Trouble } from './recogniser';
import { recognitions, type SteeredRecognition } from './recognitions';

/** A reason must last this long to be shown, so that the words do not flicker. */
const TROUBLE_MS = 400;

function isSame(a: PlayerPose | null | undefined, b: PlayerPose | null): boolean {
  return a === b || (!!a && a.sideways === b?.sideways && a.vertical === b.vertical);
}

/** Puts each frame's outcome in the stores, touching them only when something that they hold has changed. */
export function createPublisher(): (recognition: SteeredRecognition, timeMs: number) => void {
  let pending: { trouble: Trouble | null; sinceMs: number } = { trouble: null, sinceMs: 0 };

  return (recognition, timeMs) => {
    const before = usePoseStore.getState();
    const players = recognition.steered.map((reading, index) => {
      const [was, pose] = [before.players[index], reading?.pose ?? null];
      return isSame(was, pose) ? (was ?? null) : pose;
    });
    const status = players.some((player) => player) ? 'tracking' : 'no-face';
    const moved =
      players.length !== before.players.length || players.some((p, at) => p !== before.players[at]);
    if (moved || status !== before.status) usePoseStore.setState({ status, players });

    const trouble = recognition.trouble ?? null;
    if (trouble !== pending.trouble) pending = { trouble, sinceMs: timeMs };
    const due = status !== before.status || timeMs - pending.sinceMs >= TROUBLE_MS;
    if (due && trouble !== useCameraStore.getState().trouble) useCameraStore.setState({ trouble });
    recognitions.emit(recognition);
  };
}
