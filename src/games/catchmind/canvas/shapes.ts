import { CANVAS } from '../rules/drawing';
import type { Brush } from './brush';
import type { Point } from './raster';

export type Shape = 'line' | 'box' | 'circle';

const CIRCLE_POINTS = 48;

export function isShape(tool: Brush['tool']): tool is Shape {
  return tool === 'line' || tool === 'box' || tool === 'circle';
}

function onCanvas({ x, y }: Point): Point {
  return { x: Math.min(Math.max(x, 0), CANVAS.width), y: Math.min(Math.max(y, 0), CANVAS.height) };
}

/** The path of a shape: a line from end to end, a box from corner to corner, a circle from its centre to its rim. */
export function shapePath(shape: Shape, from: Point, to: Point): Point[] {
  const end = onCanvas(to);
  if (shape === 'line') return [from, end];
  if (shape === 'box') return [from, { x: end.x, y: from.y }, end, { x: from.x, y: end.y }, from];
  const radius = Math.hypot(end.x - from.x, end.y - from.y);
  return Array.from({ length: CIRCLE_POINTS + 1 }, (_, index) => {
    const angle = (2 * Math.PI * index) / CIRCLE_POINTS;
    return { x: from.x + radius * Math.cos(angle), y: from.y + radius * Math.sin(angle) };
  });
}
