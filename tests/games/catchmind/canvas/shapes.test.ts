import { expect, test } from 'vitest';
import { FIRST_BRUSH } from '../../../../src/games/catchmind/canvas/brush';
import { createPen } from '../../../../src/games/catchmind/canvas/pen';
import type { Point } from '../../../../src/games/catchmind/canvas/raster';
import { withShapes } from '../../../../src/games/catchmind/canvas/shapePen';
import type { Shape } from '../../../../src/games/catchmind/canvas/shapes';
import { applyDrawOp, CANVAS, EMPTY_DRAWING } from '../../../../src/games/catchmind/rules/drawing';

/** Draws a shape, and returns the strokes that the others get, in logical units. */
function draw(tool: Shape, from: Point, to: Point) {
  let drawing = EMPTY_DRAWING;
  const pen = withShapes(
    createPen(
      () => drawing,
      (op) => (drawing = applyDrawOp(drawing, op)!),
    ),
    () => undefined,
  );
  pen.down(from, { ...FIRST_BRUSH, tool });
  pen.move([{ x: 5, y: 5 }, to]);
  expect(drawing).toBe(EMPTY_DRAWING);
  pen.up();
  return drawing.actions.map((action) => {
    const flat = action.kind === 'stroke' ? action.points.map((steps) => steps / CANVAS.stepsPerUnit) : [];
    return flat.flatMap((x, index) => (index % 2 === 0 ? [[x, flat[index + 1]!] as const] : []));
  });
}

test('a line is one stroke between the two presses', () => {
  expect(draw('line', { x: 10, y: 20 }, { x: 300, y: 200 }).map((stroke) => stroke.join(' '))).toEqual([
    '10,20 300,200 300,200',
  ]);
});

test('a box is one closed stroke, which stops at the edge of the canvas', () => {
  expect(draw('box', { x: 10, y: 20 }, { x: 900, y: 200 }).map((stroke) => stroke.join(' '))).toEqual([
    '10,20 540,20 540,200 10,200 10,20 10,20',
  ]);
});

test('a circle goes round the first press and through the second, also where it runs off the canvas', () => {
  for (const x of [200, 520]) {
    const points = draw('circle', { x, y: 180 }, { x, y: 100 }).flat();
    expect(points.length).toBeGreaterThan(24);
    for (const [px, py] of points) expect(Math.hypot(px - x, py - 180)).toBeCloseTo(80, 0);
  }
});
