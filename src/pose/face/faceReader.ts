import { lightOnFace } from '../light';
import type { FaceReading, Pixels, Recognition } from '../recogniser';
import { CROP_PER_FACE } from './detections';
import type { FaceFinder } from './networks';
import { createTracker, type Tracker } from './tracker';

/** How long "too far" stands after a glimpse, which is about one sweep of the finest windows. */
const FAR_MS = 2500;

export type FaceReader = (pixels: Pixels, timeMs: number, players: number) => Recognition;

export function createFaceReader(finder: FaceFinder): FaceReader {
  let current: { track: Tracker; shape: string; firstId: number } | null = null;
  let lastId = 0;
  let farAtMs = -Infinity;

  return (pixels, timeMs, players) => {
    // A phone that is turned changes the picture's shape, and every place in it.
    const shape = [players, pixels.width, pixels.height].join();
    if (current?.shape !== shape) current = { track: createTracker(finder, players), shape, firstId: lastId };
    const { track, firstId } = current;
    const { heads, far } = track(pixels, timeMs);
    const seen = heads.find((head) => head);
    if (far || seen) farAtMs = far ? timeMs : -Infinity;

    const readings = heads.map((head): FaceReading | null => {
      if (!head) return null;
      const { yawDegrees, pitchDegrees, rollDegrees } = head;
      lastId = Math.max(lastId, firstId + head.id);
      return {
        kind: 'face',
        id: firstId + head.id,
        yawDegrees,
        pitchDegrees,
        rollDegrees,
        x: 1 - head.x / pixels.width,
        y: head.y / pixels.height,
        width: head.widthPixels / pixels.width,
        box: {
          x: 1 - head.crop.x / pixels.width,
          y: head.crop.y / pixels.height,
          width: head.crop.size / CROP_PER_FACE / pixels.width,
          height: head.crop.size / CROP_PER_FACE / pixels.height,
        },
      };
    });
    const distance = timeMs - farAtMs < FAR_MS ? 'far' : null;
    return { readings, trouble: (seen && lightOnFace(pixels, seen.crop)) ?? distance };
  };
}
