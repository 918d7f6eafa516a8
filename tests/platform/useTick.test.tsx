import { renderHook } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { useTick, type TickOptions } from '../../src/platform/useTick';

let waiting: FrameRequestCallback | null;
let nowMs: number;

beforeEach(() => {
  [waiting, nowMs] = [null, 5000];
  vi.stubGlobal('requestAnimationFrame', (callback: FrameRequestCallback) => ((waiting = callback), 1));
  vi.stubGlobal('cancelAnimationFrame', () => (waiting = null));
});
afterEach(() => vi.unstubAllGlobals());

function frames(count: number, frameMs: number) {
  for (let frame = 0; frame < count; frame++) waiting?.((nowMs += frameMs));
}

function ticking(options: Partial<TickOptions> = {}) {
  const onStep = vi.fn();
  const hook = renderHook(
    (running: boolean) => useTick({ running, stepsPerSecond: 120, onStep, ...options }),
    {
      initialProps: true,
    },
  );
  frames(1, 0);
  return { onStep, ...hook };
}

test.each([30, 60, 144])('a second at %i Hz is 120 steps', (hertz) => {
  const { onStep } = ticking();
  frames(hertz, 1000 / hertz);
  expect(onStep).toHaveBeenCalledTimes(120);
});

test('speed stretches time, and frames get the part of a step left over', () => {
  const onFrame = vi.fn();
  const { onStep } = ticking({ speed: () => 0.5, onFrame });
  frames(1, 25);
  expect(onStep).toHaveBeenCalledTimes(1);
  expect(onFrame).toHaveBeenLastCalledWith(0.5, 25);
});

test('time spent stopped is not made up', () => {
  const { onStep, rerender, unmount } = ticking();
  rerender(false);
  frames(10, 100);
  rerender(true);
  frames(1, 100);
  expect(onStep).not.toHaveBeenCalled();
  unmount();
  expect(waiting).toBeNull();
});
