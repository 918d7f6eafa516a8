import { CANVAS } from '../rules/drawing';

/**
 * A picture as palette indices. A pixel remembers two colours and how much of it the upper one covers,
 * so that a fill can recolour the paper under a stroke's soft edge and leave neither a halo nor steps.
 *
 *   bits 16–23: upper colour   8–15: lower colour   0–7: what the upper one leaves bare, 0–255
 */
export interface Raster {
  /** Pixels to one logical unit. */
  scale: number;
  width: number;
  height: number;
  pixels: Uint32Array;
}

/** Pixels from `left` and `top` up to, but without, `right` and `bottom`. */
export interface PixelBounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Point {
  x: number;
  y: number;
}

export function createRaster(scale: number): Raster {
  const width = Math.round(CANVAS.width * scale);
  const height = Math.round(CANVAS.height * scale);
  return { scale, width, height, pixels: new Uint32Array(width * height) };
}

export function wholeBounds({ width, height }: Raster): PixelBounds {
  return { left: 0, top: 0, right: width, bottom: height };
}

export function joinBounds(a: PixelBounds | null, b: PixelBounds): PixelBounds {
  if (!a) return b;
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

export function packPixel(upper: number, lower: number, bare: number): number {
  return upper === lower ? upper * 0x10100 : (upper << 16) | (lower << 8) | bare;
}

/** The colour that covers most of a pixel. */
export function mainColor(pixel: number): number {
  return (pixel & 0x80 ? pixel >> 8 : pixel >> 16) & 0xff;
}

/** Painting over a soft edge again does not thicken it, so the pieces of a stroke join without bumps. */
function overlay(pixel: number, color: number, bare: number): number {
  const upper = pixel >> 16;
  const lower = (pixel >> 8) & 0xff;
  if (upper === color) return packPixel(upper, lower, Math.min(pixel & 0xff, bare));
  if (lower === color) return packPixel(upper, lower, Math.max(pixel & 0xff, 255 - bare));
  return packPixel(color, mainColor(pixel), bare);
}

/**
 * Paints a straight line with round ends, given in logical units. It uses only arithmetic and square roots,
 * which every engine rounds alike.
 */
export function paintLine(raster: Raster, from: Point, to: Point, width: number, color: number): PixelBounds {
  const { scale, pixels } = raster;
  const [ax, ay] = [from.x * scale, from.y * scale];
  const [dx, dy] = [to.x * scale - ax, to.y * scale - ay];
  const reach = (width * scale) / 2 + 0.5;
  const solidSquared = Math.max(reach - 1, 0) * Math.max(reach - 1, 0);
  const lengthSquared = dx * dx + dy * dy;
  const perLengthSquared = lengthSquared === 0 ? 0 : 1 / lengthSquared;
  const solid = packPixel(color, color, 0);
  const box = {
    left: Math.max(0, Math.floor(Math.min(ax, ax + dx) - reach)),
    top: Math.max(0, Math.floor(Math.min(ay, ay + dy) - reach)),
    right: Math.min(raster.width, Math.ceil(Math.max(ax, ax + dx) + reach)),
    bottom: Math.min(raster.height, Math.ceil(Math.max(ay, ay + dy) + reach)),
  };
  // A long diagonal touches little of its box: each row looks only this far to either side of the line.
  const halfRow = dy === 0 ? Infinity : (reach * Math.sqrt(lengthSquared)) / Math.abs(dy);

  /** Paints a pixel of the soft edge, or returns true for one that lies wholly inside the line. */
  function paintEdge(row: number, x: number, py: number): boolean {
    const px = x + 0.5 - ax;
    const along = Math.min(Math.max((px * dx + py * dy) * perLengthSquared, 0), 1);
    const awayX = px - along * dx;
    const awayY = py - along * dy;
    const squared = awayX * awayX + awayY * awayY;
    if (squared <= solidSquared) return true;
    if (squared >= reach * reach) return false;
    const bare = Math.round((1 - reach + Math.sqrt(squared)) * 255);
    if (bare < 255) pixels[row + x] = overlay(pixels[row + x] ?? 0, color, bare);
    return false;
  }

  for (let y = box.top; y < box.bottom; y++) {
    const row = y * raster.width;
    const py = y + 0.5 - ay;
    const centre = dy === 0 ? ax : ax + (py * dx) / dy;
    let first = Math.max(box.left, Math.floor(centre - halfRow));
    let last = Math.min(box.right - 1, Math.ceil(centre + halfRow));
    while (first <= last && !paintEdge(row, first, py)) first++;
    while (last > first && !paintEdge(row, last, py)) last--;
    if (first <= last) pixels.fill(solid, row + first, row + last + 1);
  }
  return box;
}
