import { cellMeans, levels, type Crop } from './face/crop';
import type { Pixels, Trouble } from './recogniser';

/** Brightness, 0 to 255. */
const LIGHT = { dark: 40, darkFace: 22, glare: 215, silhouette: 60, flatWithin: 4, flatBelow: 70 };
const BLOCKS = 6;
const SAMPLES = 8;

/** The mean of each of 36 blocks, which evens out a dark sensor's noise. Row by row. */
function blockMeans(pixels: Pixels): Float32Array {
  const { width, height } = pixels;
  const square = { x: width / 2, y: height / 2, size: Math.min(width, height), radians: 0 };
  return cellMeans(pixels, square, BLOCKS, SAMPLES);
}

/** A finger on the lens glows red. */
function glowsRed({ data, width, height }: Pixels): boolean {
  return [0.1, 0.5, 0.9].every((share) => {
    const at = (Math.floor(height * share) * width + Math.floor(width * share)) * 4;
    const [red = 0, green = 0, blue = 0] = data.subarray(at, at + 3);
    return red > 30 && red > 3 * Math.max(green, blue);
  });
}

/** The likeliest reason why nobody can be seen. */
export function whyNoFace(pixels: Pixels): Trouble {
  const means = blockMeans(pixels);
  const [least, most] = [Math.min(...means), Math.max(...means)];
  if ((most - least < LIGHT.flatWithin && most < LIGHT.flatBelow) || glowsRed(pixels)) return 'covered';
  if (most < LIGHT.dark * 1.5 || means.filter((mean) => mean < LIGHT.dark / 2).length > 32) return 'dark';
  const middle = [14, 15, 20, 21].reduce((sum, block) => sum + (means[block] ?? 0) / 4, 0);
  const glare = means.filter((mean) => mean > LIGHT.glare).length;
  return middle < LIGHT.silhouette && glare >= BLOCKS ? 'backlit' : 'no-face';
}

/** Whether a face that is still followed is too dark to rely on. */
export function lightOnFace(pixels: Pixels, crop: Crop): Trouble | null {
  if (levels(pixels, { ...crop, size: crop.size / 2 }).median >= LIGHT.darkFace) return null;
  return Math.max(...blockMeans(pixels)) > LIGHT.glare ? 'backlit' : 'dark';
}
