import type { Pixels } from '../recogniser';
import { thumbnail, type Crop } from './crop';

/** How a crop looks, coarsely: enough to tell, far more cheaply than any network, whether it has changed. */
export type Look = Float32Array;

const CELLS = 16;
/** A cell is the mean of this many samples each way, which evens out a camera's noise. */
const SAMPLES = 4;

export function lookOf(pixels: Pixels, crop: Crop): Look {
  const side = CELLS * SAMPLES;
  const look = new Float32Array(CELLS * CELLS);
  thumbnail(pixels, crop, side).forEach((luma, at) => {
    const cell = Math.floor(at / side / SAMPLES) * CELLS + Math.floor((at % side) / SAMPLES);
    look[cell] = (look[cell] ?? 0) + luma / SAMPLES ** 2;
  });
  return look;
}

/** As a share of the first look's own contrast, so that it means the same in a dim room. */
export function changeBetween(before: Look, after: Look): number {
  const mean = before.reduce((sum, luma) => sum + luma, 0) / before.length;
  const contrast = before.reduce((sum, luma) => sum + Math.abs(luma - mean), 1);
  return before.reduce((sum, luma, at) => sum + Math.abs(luma - (after[at] ?? 0)), 0) / contrast;
}
