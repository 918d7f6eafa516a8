import { lightOnFace } from '../light';
import type { FaceReading, Pixels, Places, Recognition } from '../recogniser';
import { CROP_PER_FACE } from './detections';
import type { FaceFinder } from './networks';
import { createTracker } from './tracker';

/** How long "too far" stays shown after a small face was seen: about one sweep of the smallest search windows. */
const FAR_MS = 2500;

export type FaceReader = (pixels: Pixels, timeMs: number, places: Places) => Recognition;

export function createFaceReader(finder: FaceFinder): FaceReader {
  const track = createTracker(finder);
  let farAtMs = -Infinity;

  return (pixels, timeMs, places) => {
    const { heads, far } = track(pixels, timeMs, places);
    const seen = heads.find((head) => head);
    if (far || seen) farAtMs = far ? timeMs : -Infinity;

    const readings = heads.map((head): FaceReading | null => {
      if (!head) return null;
      const { yawDegrees, pitchDegrees, rollDegrees, mouthOpening } = head;
      return {
        kind: 'face',
        id: head.id,
        yawDegrees,
        pitchDegrees,
        rollDegrees,
        mouthOpening,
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
