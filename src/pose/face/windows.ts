import type { Pixels } from '../recogniser';
import type { Crop } from './crop';

type Size = Pick<Pixels, 'width' | 'height'>;

export function wholePicture({ width, height }: Size): Crop {
  return { x: width / 2, y: height / 2, size: Math.max(width, height), radians: 0 };
}

/** Evenly spaced middles, so that neighbouring windows overlap by at least a third. */
function middles(length: number, size: number): number[] {
  if (size >= length) return [length / 2];
  const gaps = Math.ceil((length - size) / ((size * 2) / 3));
  return Array.from({ length: gaps + 1 }, (_, index) => size / 2 + ((length - size) * index) / gaps);
}

/** The detector sees only near faces, so far ones are looked for in magnified windows, one on each `turn`. */
export function zoomedWindow(picture: Size, zoom: number, turn: number): Crop {
  const size = Math.max(picture.width, picture.height) / zoom;
  const [xs, ys] = [middles(picture.width, size), middles(picture.height, size)];
  const row = Math.floor(turn / xs.length) % ys.length;
  return { x: xs[turn % xs.length] ?? 0, y: ys[row] ?? 0, size, radians: 0 };
}

/** Wide enough to hold a face that has moved by its own width since the last frame. */
export function windowAround(crop: Crop): Crop {
  return { ...crop, size: crop.size * 2.2, radians: 0 };
}
