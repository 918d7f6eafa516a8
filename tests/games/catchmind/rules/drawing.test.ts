import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  applyDrawOp,
  EMPTY_DRAWING,
  FILL_POINTS,
  pointsLeft,
  visibleActions,
  type Drawing,
  type DrawOp,
} from '../../../../src/games/catchmind/rules/drawing.ts';

const stroke = (points: number): DrawOp => ({
  op: 'start',
  color: 1,
  width: 4,
  points: Array(2 * points).fill(0),
});
const FILL: DrawOp = { op: 'fill', color: 2, x: 0, y: 0 };
const [CLEAR, UNDO, REDO]: DrawOp[] = [{ op: 'clear' }, { op: 'undo' }, { op: 'redo' }];
const draw = (...ops: DrawOp[]) =>
  ops.reduce<Drawing>((drawing, op) => applyDrawOp(drawing, op) ?? drawing, EMPTY_DRAWING);

test('undo and redo take a stroke, a fill or a clear as one step', () => {
  const more: DrawOp = { op: 'more', points: [1, 1] };
  expect(visibleActions(draw(stroke(1), more, FILL, CLEAR))).toEqual([]);
  expect(draw(stroke(1), more, FILL, CLEAR, UNDO).actions).toEqual(draw(stroke(1), more, FILL).actions);
  expect(draw(stroke(1), more, FILL, UNDO, UNDO).actions).toEqual([]);
  expect(draw(stroke(1), more, FILL, UNDO, UNDO, REDO, REDO)).toEqual(draw(stroke(1), more, FILL));
});

test('something new ends what could be redone', () => {
  expect(draw(FILL, UNDO, stroke(1), REDO)).toEqual(draw(stroke(1)));
});

test('an op with nothing to act on changes nothing', () => {
  for (const op of [CLEAR, UNDO, REDO, { op: 'more', points: [1, 1] } as DrawOp]) {
    expect(applyDrawOp(EMPTY_DRAWING, op)).toBe(EMPTY_DRAWING);
  }
});

test('a full drawing takes no more, until it is cleared', () => {
  const full = draw(stroke(50_000 - FILL_POINTS), FILL);
  expect([pointsLeft(full), applyDrawOp(full, stroke(1))]).toEqual([0, null]);
  expect(draw(stroke(50_000), CLEAR, stroke(1))).toEqual(draw(stroke(1)));
});

test('whatever is done, a drawing and its redo steps stay within the limit', () => {
  const op = fc.constantFrom(stroke(9000), stroke(1), FILL, CLEAR, UNDO, REDO);
  const cost = (actions: Drawing['actions']) =>
    actions.reduce(
      (sum, action) =>
        sum +
        (action.kind === 'stroke' ? action.points.length / 2 : action.kind === 'fill' ? FILL_POINTS : 0),
      0,
    );
  fc.assert(
    fc.property(fc.array(op, { maxLength: 80, size: 'max' }), (ops) => {
      const drawing = draw(...ops);
      expect(drawing.points).toBe(cost(drawing.actions));
      expect(drawing.points + cost(drawing.undone)).toBeLessThanOrEqual(50_000);
    }),
  );
});
