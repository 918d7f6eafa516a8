import type { Artwork } from './artwork';
import type { Bitmap, Brush } from './bitmaps';
import type { View } from './view';

/** What is needed to draw anything in one frame. */
export interface Surface {
  brush: Brush;
  view: View;
  /** The pictures of the country that a place on the course is in. */
  artAt(metres: number): Artwork<Bitmap>;
  /** The place on the course at the left edge of the screen. */
  leftMetres: number;
  /** Drives bobbing and spinning. It stays at zero under reduced motion. */
  seconds: number;
}

export function screenX({ view, leftMetres }: Surface, metres: number): number {
  return Math.round((metres - leftMetres) * view.pixelsPerMetre);
}

export function screenY({ view }: Surface, metres: number): number {
  return Math.round(view.groundY - metres * view.pixelsPerMetre);
}

export function isInView({ view, leftMetres }: Surface, from: number, to: number): boolean {
  return to > leftMetres - 1 && from < leftMetres + view.width / view.pixelsPerMetre + 1;
}

/** Where the first of a row of tiles starts, at or left of zero, once the row has scrolled by `pixels`. */
export function firstTileX(pixels: number, tileWidth: number): number {
  return -(((Math.round(pixels) % tileWidth) + tileWidth) % tileWidth);
}

/** A rectangle of the canvas, in whole pixels. */
export interface Area {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** With no GPU, a whole bitmap under a clip is copied several times faster than a part of one. */
export function drawWithin({ brush }: Surface, { left, right, top, bottom }: Area, draw: () => void): void {
  if (right <= left) return;
  brush.save();
  brush.beginPath();
  brush.rect(left, top, right - left, bottom - top);
  brush.clip();
  draw();
  brush.restore();
}
