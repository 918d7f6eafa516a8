import type { Brush } from './brush';
import { isOnCanvas, type Pen } from './pen';
import type { Point } from './raster';
import { isShape, shapePath, type Shape } from './shapes';

/** A pen that knows whether it is down, so that one press can put it down and the next lift it. */
export interface ShapePen extends Pen {
  isDown(): boolean;
}

/**
 * Adds the line, box and circle tools to a pen. While one is down its path is only shown, by `preview`. Lifting
 * draws it with the plain pen, so that everyone else gets an ordinary stroke.
 */
export function withShapes(pen: Pen, preview: (path: readonly Point[]) => void): ShapePen {
  let down = false;
  let begun: { shape: Shape; brush: Brush; from: Point; to: Point } | null = null;

  return {
    isDown: () => down,
    down(at, brush) {
      if (!isOnCanvas(at)) return;
      down = brush.tool !== 'fill';
      if (!isShape(brush.tool)) return pen.down(at, brush);
      begun = { shape: brush.tool, brush, from: at, to: at };
      preview([at, at]);
    },
    move(path) {
      if (!begun) return pen.move(path);
      begun.to = path.at(-1) ?? begun.to;
      preview(shapePath(begun.shape, begun.from, begun.to));
    },
    rest: pen.rest,
    up() {
      if (begun) {
        const path = shapePath(begun.shape, begun.from, begun.to);
        // A circle may run off the canvas. It is a closed loop, so it is started at a point that is on the canvas.
        const first = Math.max(path.findIndex(isOnCanvas), 0);
        const [start, ...rest] = first === 0 ? path : [...path.slice(first), ...path.slice(1, first + 1)];
        if (start) pen.down(start, { ...begun.brush, tool: 'pen' });
        pen.move(rest);
        preview([]);
      }
      pen.up();
      [down, begun] = [false, null];
    },
  };
}
