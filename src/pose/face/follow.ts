import type { Pixels } from '../recogniser';
import { separation, type Crop } from './crop';
import { isSameFace, overlaps } from './detections';
import type { Head } from './landmarks';
import { changeBetween, lookOf, type Look } from './look';
import type { FaceFinder } from './networks';
import { windowAround } from './windows';

/** A head, and how its part of the picture looked then. */
export interface Sighting {
  head: Head;
  look: Look;
  /** Set while the mesh alone is not to be trusted: the next frame runs the detector, around this crop. */
  checkFrom: Crop | null;
  /** For how many more frames it may stand, if nothing moves. */
  restsLeft: number;
}

/** The mesh rests while a head is still. Below this change, its angles differ by little more than their jitter. */
const REST = { change: 0.03, settled: 0.02, frames: 2 };
/** A crop that changed by more than this share of its own contrast has moved too far for the mesh alone. */
const MOST_CHANGE = 0.25;
/** In units of `separation`. A mesh that slid further than this was badly aimed, and is run again. */
const WELL_AIMED = 0.25;
/** A face further than this from where the player was is somebody else. */
const SAME_PERSON = 0.8;
/** A glance takes in this much more than the last crop, since the head is on the move. */
const GLANCE_WIDTH = 1.15;

export function sight(finder: FaceFinder, pixels: Pixels, crop: Crop, vouched = false): Sighting | null {
  let head = finder.measure(pixels, crop, vouched);
  if (!head) return null;
  const slide = separation(head.crop, crop);
  if (slide > WELL_AIMED) head = finder.measure(pixels, head.crop) ?? head;
  const restsLeft = slide < REST.settled ? REST.frames : 0;
  return { head, look: lookOf(pixels, head.crop), checkFrom: null, restsLeft };
}

/** The mesh alone, aimed at the point that the head turns about. It takes half as long as with the detector. */
function glance(finder: FaceFinder, pixels: Pixels, was: Head): Sighting | null {
  const head = finder.measure(pixels, { ...was.crop, x: was.x, size: was.crop.size * GLANCE_WIDTH });
  return head && { head, look: lookOf(pixels, head.crop), checkFrom: was.crop, restsLeft: 0 };
}

function changeSince({ head, look, checkFrom }: Sighting, pixels: Pixels): number {
  return checkFrom ? Infinity : changeBetween(look, lookOf(pixels, head.crop));
}

export function isStill(pixels: Pixels, last: Sighting): boolean {
  return changeSince(last, pixels) < MOST_CHANGE;
}

/** Finds the same person again. A face that is more like one of the `others` is left to them. */
export function follow(
  finder: FaceFinder,
  pixels: Pixels,
  last: Sighting,
  others: readonly Crop[],
): Sighting | null {
  const change = changeSince(last, pixels);
  if (change < REST.change && last.restsLeft > 0) return { ...last, restsLeft: last.restsLeft - 1 };
  const was = last.checkFrom ?? last.head.crop;
  const isTheirs = (crop: Crop): boolean =>
    separation(crop, was) < Math.min(SAME_PERSON, ...others.map((other) => separation(crop, other)));
  const ifTheirs = (found: Sighting | null): Sighting | null =>
    found && isTheirs(found.head.crop) ? found : null;
  const attempt = (crop: Crop, vouched: boolean): Sighting | null =>
    ifTheirs(sight(finder, pixels, crop, vouched));
  const inPlace = (): Sighting | null => attempt(was, false);
  const nearby = (faces: readonly Crop[]): Sighting | null => {
    const [face] = faces.filter(isTheirs).sort((a, b) => separation(a, was) - separation(b, was));
    if (!face) return null;
    // The detector's eyes are unreliable in profile, where the last known tilt is the better guess.
    return attempt(face, true) ?? attempt({ ...face, size: was.size, radians: was.radians }, true);
  };
  const detect = (): Crop[] => finder.detect(pixels, windowAround(was));
  if (change < MOST_CHANGE) return inPlace() ?? nearby(detect());

  const glimpse = last.checkFrom ? null : ifTheirs(glance(finder, pixels, last.head));
  if (glimpse) return glimpse;
  const faces = detect();
  const found = nearby(faces);
  if (found) return found;
  // Beside a new face, what only the mesh sees is more likely that face's hair or shoulder.
  const isNew = (face: Crop): boolean => !others.some((other) => isSameFace(other, face));
  return faces.some((face) => !isTheirs(face) && isNew(face) && overlaps(face, was)) ? null : inPlace();
}
