import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { FIRST_BRUSH } from '../../../../src/games/catchmind/canvas/brush';
import { createPen } from '../../../../src/games/catchmind/canvas/pen';
import { ClientMessageSchema } from '../../../../src/games/catchmind/protocol';
import { applyDrawOp, EMPTY_DRAWING, type DrawOp } from '../../../../src/games/catchmind/rules/drawing';

function penOnPaper(start = EMPTY_DRAWING) {
  const paper = { drawing: start, ops: [] as DrawOp[] };
  const draw = (op: DrawOp) => {
    paper.ops.push(op);
    paper.drawing = applyDrawOp(paper.drawing, op) ?? paper.drawing;
  };
  const strokes = () =>
    paper.drawing.actions.map((action) => action.kind === 'stroke' && action.points.map((n) => n / 4));
  return { paper, draw, strokes, pen: createPen(() => paper.drawing, draw) };
}

test('a stroke skips tremor, and ends exactly where the pointer was lifted', () => {
  const { pen, strokes } = penOnPaper();
  pen.down({ x: 10, y: 10 }, FIRST_BRUSH);
  pen.move([
    { x: 10.5, y: 10 },
    { x: 20, y: 10 },
    { x: 21, y: 10 },
  ]);
  pen.up();
  expect(strokes()).toEqual([[10, 10, 20, 10, 21, 10, 21, 10]]);
});

test('a pointer that rests is reached once, however long it rests', () => {
  const { pen, strokes } = penOnPaper();
  pen.down({ x: 10, y: 10 }, FIRST_BRUSH);
  pen.move([{ x: 50, y: 10 }]);
  pen.rest();
  pen.rest();
  pen.up();
  expect(strokes()).toEqual([[10, 10, 50, 10, 50, 10]]);
});

test('a pointer that leaves the canvas draws to the edge, and not along it', () => {
  const { pen, strokes } = penOnPaper();
  pen.down({ x: 20, y: 100 }, FIRST_BRUSH);
  pen.move([
    { x: -20, y: 120 },
    { x: -20, y: 200 },
    { x: 20, y: 200 },
  ]);
  pen.up();
  expect(strokes()).toEqual([
    [20, 100, 0, 110, 0, 110],
    [0, 200, 20, 200, 20, 200],
  ]);
});

test('an undo in the middle of a stroke does not lengthen the one before', () => {
  const { pen, draw, strokes } = penOnPaper();
  pen.down({ x: 1, y: 1 }, FIRST_BRUSH);
  pen.up();
  pen.down({ x: 50, y: 50 }, FIRST_BRUSH);
  draw({ op: 'undo' });
  pen.move([{ x: 90, y: 90 }]);
  pen.up();
  expect(strokes()).toEqual([[1, 1]]);
});

test('the eraser is a wider stroke of paper', () => {
  const { pen, paper } = penOnPaper();
  pen.down({ x: 1, y: 1 }, { tool: 'eraser', color: 5, width: 12 });
  expect(paper.ops).toEqual([{ op: 'start', color: 0, width: 24, points: [4, 4] }]);
});

test('the pen uses the last points that fit, and no more', () => {
  const { pen, paper } = penOnPaper(
    applyDrawOp(EMPTY_DRAWING, { op: 'start', color: 1, width: 2, points: Array(2 * 49_998).fill(0) })!,
  );
  pen.down({ x: 10, y: 10 }, FIRST_BRUSH);
  pen.move([
    { x: 20, y: 10 },
    { x: 30, y: 10 },
  ]);
  pen.up();
  expect(paper.drawing.points).toBe(50_000);
});

test('wherever the pointer goes, the server accepts every op', () => {
  const coordinate = fc.double({ min: -300, max: 900, noNaN: true });
  fc.assert(
    fc.property(fc.array(fc.record({ x: coordinate, y: coordinate })), (path) => {
      const { pen, paper } = penOnPaper();
      pen.down({ x: 540, y: 0 }, FIRST_BRUSH);
      pen.move(path);
      pen.up();
      return paper.ops.every((op) => v.is(ClientMessageSchema, { type: 'draw', turn: 1, op }));
    }),
  );
});
