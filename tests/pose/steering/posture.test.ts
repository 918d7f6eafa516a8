import { expect, test } from 'vitest';
import { seated } from './head';

/** A body's move, and the pitch that a camera reads from someone who looks at the screen throughout. */
const SHIFTS = [
  ['leaning in', { x: 0.5, width: 0.36, y: 0.5, pitchDegrees: -11 }],
  ['leaning back', { x: 0.5, width: 0.18, y: 0.4, pitchDegrees: 18 }],
  ['slumping', { x: 0.5, width: 0.22, y: 0.68, pitchDegrees: 10 }],
  ['sitting up', { x: 0.5, width: 0.25, y: 0.33, pitchDegrees: -9 }],
  ['leaning aside', { x: 0.2, width: 0.25, y: 0.5, pitchDegrees: 9 }],
] as const;

const partOf = (to: (typeof SHIFTS)[number][1], share: number) => ({
  x: 0.5 + (to.x - 0.5) * share,
  width: 0.25 + (to.width - 0.25) * share,
  y: 0.5 + (to.y - 0.5) * share,
  pitchDegrees: to.pitchDegrees * share,
});

test.each(SHIFTS)('%s is not a nod, fast or slowly, there or back', (_, to) => {
  for (const seconds of [0.3, 1, 6]) {
    const player = seated();
    expect(player.hold((share) => partOf(to, share), seconds)).toEqual(['center']);
    expect(player.hold(to, 10)).toEqual(['center']);
    expect(player.hold((share) => partOf(to, 1 - share), seconds)).toEqual(['center']);
    expect(player.hold({}, 10)).toEqual(['center']);
  }
});

test.each(SHIFTS)('after %s, nods count from the new posture', (_, to) => {
  const player = seated();
  player.hold((share) => partOf(to, share), 1);
  player.hold(to, 4);
  expect(player.hold({ ...to, pitchDegrees: to.pitchDegrees + 13 }, 3)).toEqual(['up']);
  expect(player.hold({ ...to, pitchDegrees: to.pitchDegrees - 13 }, 3)).toEqual(['down']);
});

test('a nod that carries the head with it, as a neck does, is a nod for as long as it is held', () => {
  expect(seated().hold({ pitchDegrees: 12, y: 0.45, width: 0.245 }, 20)).toEqual(['up']);
  expect(seated().hold({ pitchDegrees: -12, y: 0.56, width: 0.258 }, 20)).toEqual(['down']);
});

test('a nod made while leaning in does not leave the level head reading as the other way', () => {
  const player = seated();
  player.hold((share) => ({ width: 0.25 + 0.1 * share, pitchDegrees: -14 * share }), 0.5);
  expect(player.hold({ width: 0.35 }, 10)).toEqual(['center']);
});
