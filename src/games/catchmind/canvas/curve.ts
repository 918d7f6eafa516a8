import type { Point } from './raster';

/** How far from its tip a sharp corner is rounded, in logical units. */
const CORNER_UNITS = 2;
/** The cosine of the widest turn that is still a curve, and not a corner that the player meant. */
const CURVE_COSINE = 0.35;
/** How far the straight pieces may stray from the curve, in logical units. */
const TOLERANCE_UNITS = 0.06;

function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
}

/**
 * The part of a stroke that curves round `at`, from halfway to `before` to halfway to `after`. No later point changes
 * it, so a stroke looks the same however it was split into messages. Repeating a point makes the line pass through it
 * exactly, which is how a stroke reaches its end.
 */
export function bend(before: Point, at: Point, after: Point): Point[] {
  const start = between(at, before, 0.5);
  const end = between(at, after, 0.5);
  const [into, outOf] = [distance(start, at), distance(at, end)];
  if (into === 0 || outOf === 0) return [start, end];

  const cosine = ((at.x - start.x) * (end.x - at.x) + (at.y - start.y) * (end.y - at.y)) / (into * outOf);
  const sharp = cosine < CURVE_COSINE;
  const from = sharp && into > CORNER_UNITS ? between(at, start, CORNER_UNITS / into) : start;
  const to = sharp && outOf > CORNER_UNITS ? between(at, end, CORNER_UNITS / outOf) : end;
  const bulge = distance(between(from, to, 0.5), at) / 2;
  const pieces = Math.max(1, Math.ceil(Math.sqrt(bulge / TOLERANCE_UNITS)));

  const path = from === start ? [start] : [start, from];
  for (let piece = 1; piece <= pieces; piece++) {
    const share = piece / pieces;
    path.push(between(between(from, at, share), between(at, to, share), share));
  }
  if (to !== end) path.push(end);
  return path;
}
