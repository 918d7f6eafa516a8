import { expect, test } from 'vitest';
import { createAdaptiveQuality, QUALITIES } from '../../../src/games/mileage-run/render/quality';
import { viewOf } from '../../../src/games/mileage-run/render/view';

/** The level reached after 20 s on a machine whose frames take this long at each level. */
function levelOn(frameMs: (level: number, frame: number) => number) {
  const quality = createAdaptiveQuality();
  const level = () => QUALITIES.indexOf(quality.current());
  for (let frame = 0, nowMs = 0; nowMs < 20_000; frame++) {
    const ms = frameMs(level(), frame);
    quality.noteFrame(ms);
    nowMs += ms;
  }
  return level();
}

test('quality stays at its best on a machine that keeps up, hitches and all', () => {
  expect(levelOn((_, frame) => (frame % 100 === 0 ? 100 : 16.7))).toBe(0);
});

test('quality steps down only as far as it takes to keep up', () => {
  expect(levelOn((level) => [30, 22, 17][level])).toBe(1);
  expect(levelOn((level) => [33, 28, 17][level])).toBe(2);
  expect(levelOn(() => 100)).toBe(QUALITIES.length - 1);
});

test('a browser that holds frames to 30 a second gets the best quality back', () => {
  expect(levelOn(() => 33.3)).toBe(0);
});

test.each(QUALITIES)(
  'at a resolution of $resolution the player sees the same stretch of course',
  ({ resolution }) => {
    const [full, view] = [viewOf(1366, 768, 1), viewOf(1366, 768, resolution)];
    expect(view.width / view.pixelsPerMetre - view.behindMetres).toBeCloseTo(12);
    expect(view.behindMetres).toBeCloseTo(full.behindMetres, 1);
  },
);
