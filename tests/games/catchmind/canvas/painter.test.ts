import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createPainter, type Painter } from '../../../../src/games/catchmind/canvas/painter';
import { PALETTE } from '../../../../src/games/catchmind/canvas/palette';
import { mainColor, wholeBounds } from '../../../../src/games/catchmind/canvas/raster';
import { toRgba } from '../../../../src/games/catchmind/canvas/toRgba';
import {
  applyDrawOp,
  CANVAS,
  EMPTY_DRAWING,
  visibleActions,
  type DrawAction,
  type DrawOp,
} from '../../../../src/games/catchmind/rules/drawing';

const [PAPER, BLACK, RED, BLUE] = [0, 3, 5, 15];

/** Through logical points, pinned at its end as the pen does. */
function stroke(path: number[], width = 2, color = BLACK): DrawAction {
  return { kind: 'stroke', color, width, points: [...path, ...path.slice(-2)].map((n) => Math.round(n * 4)) };
}

function fill(x: number, y: number, color = RED): DrawAction {
  return { kind: 'fill', color, x: x * 4, y: y * 4 };
}

function finish(painter: Painter) {
  let steps = 0;
  while (painter.step()) steps++;
  return steps;
}

function painted(actions: readonly DrawAction[], scale = 1) {
  const painter = createPainter(scale);
  painter.aim(actions);
  finish(painter);
  return painter;
}

function colorAt({ picture }: Painter, x: number, y: number) {
  return mainColor(
    picture.pixels[Math.floor(y * picture.scale) * picture.width + Math.floor(x * picture.scale)],
  );
}

function samePixels(a: Painter, b: Painter) {
  return Buffer.from(a.picture.pixels.buffer).equals(Buffer.from(b.picture.pixels.buffer));
}

function ring(radius: number, sides: number) {
  const angles = Array.from({ length: sides + 2 }, (_, side) => (side / sides) * 2 * Math.PI);
  return angles.flatMap((angle) => [270 + radius * Math.cos(angle), 180 + radius * Math.sin(angle)]);
}

test('the palette has every colour that the protocol allows, each once', () => {
  expect(new Set(PALETTE.map(({ hex }) => hex)).size).toBe(CANVAS.colors);
});

test('a tap is a round dot of the brush’s width', () => {
  const { picture } = painted([stroke([100, 100], 20)], 2);
  const area = picture.pixels.filter((pixel) => mainColor(pixel) === BLACK).length / 4;
  expect(area / (Math.PI * 10 * 10)).toBeCloseTo(1, 1);
});

test('few points along a curve make a curve, and a corner stays a corner', () => {
  const round = painted([stroke(ring(150, 12))], 2);
  for (let degrees = 30; degrees < 330; degrees += 5) {
    const angle = (degrees * Math.PI) / 180;
    expect(colorAt(round, 270 + 145 * Math.cos(angle), 180 + 145 * Math.sin(angle))).toBe(BLACK);
  }
  expect(colorAt(painted([stroke([100, 100, 300, 100, 300, 300], 5)]), 299, 100)).toBe(BLACK);
});

test.each([2, 2.5, 3])('a fill stays inside the thinnest line and leaves no halo, at scale %s', (scale) => {
  const painter = painted([stroke(ring(80, 40)), fill(270, 180)], scale);
  const { pixels, width } = painter.picture;
  const wrong = pixels.filter((pixel, index) => {
    const away = Math.hypot(
      ((index % width) + 0.5) / scale - 270,
      (Math.floor(index / width) + 0.5) / scale - 180,
    );
    const colors = [pixel >> 16, (pixel >> 8) & 0xff];
    return (away < 79.5 && colors.includes(PAPER)) || (away > 80.5 && colors.includes(RED));
  });
  expect(wrong).toHaveLength(0);
  expect(colorAt(painter, 270, 180)).toBe(RED);
});

test('a gap of any width lets a fill out on every screen or on none', () => {
  const outcomes = [1.5, 2, 2.25, 2.5, 3].map((gap) => {
    const wall = [stroke([200, 0, 200, 100.25]), stroke([200, 100.25 + gap, 200, 360]), fill(50, 50)];
    return [...new Set([2, 2.5].map((scale) => colorAt(painted(wall, scale), 400, 50)))];
  });
  expect(outcomes.every((colors) => colors.length === 1)).toBe(true);
  expect([outcomes[0], outcomes.at(-1)]).toEqual([[PAPER], [RED]]);
});

test('a fill at the far corner covers an empty canvas to its last pixel', () => {
  expect(new Set(painted([fill(540, 360, BLUE)], 1.5).picture.pixels).size).toBe(1);
});

test('an edge is a mix of its two colours', () => {
  const { picture } = painted([fill(0, 0, BLUE), stroke([0, 10.5, 100, 10.5], 2, PAPER)]);
  const bytes = new Uint8ClampedArray(picture.pixels.length * 4);
  toRgba(picture, wholeBounds(picture), bytes);
  const at = (y: number) => [...bytes.slice((y * 540 + 50) * 4, (y * 540 + 51) * 4)];
  expect([at(8), at(9), at(10)]).toEqual([
    [31, 111, 229, 255],
    [143, 183, 242, 255],
    [255, 255, 255, 255],
  ]);
});

test('whoever watched every op, in any slices, has the pixels of someone who joined at the end', () => {
  const point = fc.tuple(fc.nat(2160), fc.nat(1440));
  const points = fc.array(point, { minLength: 1, maxLength: 3 }).map((path) => path.flat());
  const color = fc.nat(3);
  const op = fc.oneof(
    fc.record({ op: fc.constant('start'), color, width: fc.constantFrom(2, 28), points }),
    fc.record({ op: fc.constant('more'), points }),
    fc.record({ op: fc.constant('fill'), color, x: fc.nat(2160), y: fc.nat(1440) }),
    fc.record({ op: fc.constantFrom('undo', 'undo', 'undo', 'redo', 'redo', 'clear') }),
  ) as fc.Arbitrary<DrawOp>;

  fc.assert(
    fc.property(fc.array(fc.tuple(op, fc.nat(6)), { minLength: 8, maxLength: 16 }), (moves) => {
      const live = createPainter(1);
      let drawing = EMPTY_DRAWING;
      for (const [next, steps] of moves) {
        drawing = applyDrawOp(drawing, next)!;
        live.aim(visibleActions(drawing));
        for (let step = 0; step < steps; step++) live.step();
      }
      finish(live);
      return samePixels(live, painted(visibleActions(drawing)));
    }),
    { numRuns: 12 },
  );
});

test('an undo repaints from a checkpoint, and not from the first stroke', () => {
  const actions = Array.from({ length: 12 }, (_, index) =>
    stroke([0, index, 540, 360 - index], 2, index + 1),
  );
  const painter = painted(actions);
  expect(painter.aim(actions.slice(0, -1))).toBe(true);
  const afresh = createPainter(1);
  afresh.aim(actions.slice(0, -1));
  expect(finish(painter)).toBeLessThan(finish(afresh) / 2);
  expect(samePixels(painter, afresh)).toBe(true);
});

test('a longer stroke, or the same drawing from a reconnection, paints nothing twice', () => {
  const first = stroke([10, 10, 20, 20]);
  const painter = painted([fill(1, 1), first]);
  painter.takeChanges();
  expect(painter.aim(structuredClone([fill(1, 1), first]))).toBe(false);
  expect([finish(painter), painter.takeChanges()]).toEqual([0, null]);
  expect(painter.aim([fill(1, 1), stroke([10, 10, 20, 20, 20, 20])])).toBe(false);
  expect(finish(painter)).toBe(1);
});

test('restoring takes one small step a point, up to the size limit', () => {
  for (const strokes of [50, 250]) {
    const path = (row: number) => Array.from({ length: 199 }, (_, at) => [20 + at * 2, 20 + row]).flat();
    const painter = createPainter(1);
    painter.aim(Array.from({ length: strokes }, (_, row) => stroke(path(row))));
    expect(finish(painter)).toBe(strokes * 200 + strokes - 1);
  }
});
