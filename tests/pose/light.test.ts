import { expect, test } from 'vitest';
import { lightOnFace, whyNoFace } from '../../src/pose/light';

function picture(shade: (x: number, y: number) => number | number[]) {
  const data = new Uint8ClampedArray(160 * 120 * 4);
  for (let at = 0; at < 160 * 120; at++) {
    const colour = shade((at % 160) / 160, Math.floor(at / 160) / 120);
    data.set(typeof colour === 'number' ? [colour, colour, colour] : colour, at * 4);
  }
  return { data, width: 160, height: 120 };
}

const speck = (x: number, y: number) => Math.abs(Math.sin(x * 9871 + y * 5417) * 9999) % 1;
const silhouette = picture((x) => (Math.abs(x - 0.5) < 0.16 ? 12 : 250));

test.each([
  ['a black picture', 'covered', picture(() => 0)],
  ["a shutter with the sensor's noise", 'covered', picture((x, y) => 8 + speck(x, y) * 10)],
  ['a finger', 'covered', picture((x) => [90 + x * 100, 12, 10])],
  ['an unlit room', 'dark', picture((x, y) => 4 + x * 20 + y * 6)],
  ['a shape before a window', 'backlit', silhouette],
  ['a lit, empty room', 'no-face', picture((x) => 90 + x * 100)],
  ['a plain wall', 'no-face', picture(() => 150)],
])('%s is "%s"', (_, trouble, pixels) => {
  expect(whyNoFace(pixels)).toBe(trouble);
});

test('a face that is still followed is called dark only when little of it can be seen', () => {
  const crop = { x: 80, y: 60, size: 60, radians: 0 };
  const troubles = [picture(() => 45), picture(() => 12), silhouette].map((it) => lightOnFace(it, crop));
  expect(troubles).toEqual([null, 'dark', 'backlit']);
});
