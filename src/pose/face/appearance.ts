import type { Pixels } from '../recogniser';
import { cellMeans, type Crop } from './crop';

/** How a crop looks, coarsely: enough to tell, far more cheaply than any network, whether it has changed. */
export type Appearance = Float32Array;

export function appearanceOf(pixels: Pixels, crop: Crop): Appearance {
  return cellMeans(pixels, crop, 16, 4);
}

/** As a share of the first appearance's own contrast, so that it means the same in a dim room. */
export function changeBetween(before: Appearance, after: Appearance): number {
  const mean = before.reduce((sum, luma) => sum + luma, 0) / before.length;
  const contrast = before.reduce((sum, luma) => sum + Math.abs(luma - mean), 1);
  return before.reduce((sum, luma, at) => sum + Math.abs(luma - (after[at] ?? 0)), 0) / contrast;
}
