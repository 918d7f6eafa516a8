import { fireEvent } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { FIRST_BRUSH } from '../../../../src/games/catchmind/canvas/brush';
import { listenForPointer } from '../../../../src/games/catchmind/canvas/pointerInput';

/** A canvas shown at twice its logical size. */
function listen(brush = FIRST_BRUSH, byHover = false) {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.getBoundingClientRect = () => ({ left: 10, top: 10, width: 1080, height: 720 }) as DOMRect;
  const pen = { down: vi.fn(), move: vi.fn(), rest: vi.fn(), up: vi.fn() };
  return {
    canvas,
    pen,
    stop: listenForPointer(
      canvas,
      pen,
      () => brush,
      () => byHover,
    ),
  };
}

test('a stylus takes over from the hand that touched first, and its other end erases', () => {
  const { canvas, pen, stop } = listen();
  fireEvent.pointerDown(canvas, { pointerId: 1, pointerType: 'touch' });
  fireEvent.pointerDown(canvas, { pointerId: 2, pointerType: 'pen', button: 5, clientX: 110, clientY: 50 });
  fireEvent.pointerMove(canvas, { pointerId: 1, clientX: 500, clientY: 500 });
  fireEvent.pointerMove(canvas, { pointerId: 2, clientX: 550, clientY: 370 });
  expect(pen.down).toHaveBeenLastCalledWith({ x: 50, y: 20 }, { ...FIRST_BRUSH, tool: 'eraser' });
  expect(pen.move).toHaveBeenCalledExactlyOnceWith([{ x: 270, y: 180 }]);
  stop();
});

test('the right button, a hovering mouse and a former drawer draw nothing', () => {
  const { canvas, pen, stop } = listen();
  fireEvent.pointerDown(canvas, { pointerId: 1, button: 2 });
  fireEvent.pointerMove(canvas, { pointerId: 1 });
  stop();
  fireEvent.pointerDown(canvas, { pointerId: 1 });
  expect([pen.down.mock.calls, pen.move.mock.calls]).toEqual([[], []]);
});

test.each([
  ['steering by hover', FIRST_BRUSH, true],
  ['a shape', { ...FIRST_BRUSH, tool: 'box' as const }, false],
])('with %s, one click puts the pen down and the next lifts it', (_, brush, byHover) => {
  const { canvas, pen, stop } = listen(brush, byHover);
  const mouse = { pointerId: 1, pointerType: 'mouse', clientX: 110, clientY: 50 };
  fireEvent.pointerDown(canvas, mouse);
  pen.up.mockClear();
  fireEvent.pointerUp(canvas, mouse);
  fireEvent.pointerMove(canvas, { ...mouse, clientX: 550 });
  expect(pen.move).toHaveBeenLastCalledWith([{ x: 270, y: 20 }]);
  expect(pen.up).not.toHaveBeenCalled();
  fireEvent.pointerDown(canvas, mouse);
  fireEvent.pointerUp(canvas, mouse);
  expect([pen.down.mock.calls.length, pen.up.mock.calls.length]).toEqual([1, 1]);
  stop();
});
