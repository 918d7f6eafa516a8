import { expect, test } from 'vitest';
import { gap, low, overhead } from '../../src/games/mileage-run/maps/courses/pieces';
import type { CoursePiece } from '../../src/games/mileage-run/rules/course';
import { trackWith } from '../games/mileage-run/testTrack';
import { impassable } from './impassable';
import { planSteps, playJoints } from './joints';
import { slipped } from './neck';
import { proveNarrowing, proveNeck, proveNoRhythm, proveThreeStars } from './proof';
import { measureWindows } from './windows';

function short(pieces: CoursePiece[], timeLimit = 20) {
  const openingSteps = [{ name: 'the test', lengthMetres: 24, pieces }];
  return trackWith([], {
    targetDistance: 30,
    timeLimit,
    courseProfile: { metresPerSecond: 6, openingSteps, loopSteps: [] },
  });
}

test('a fair course passes both searches', () => {
  const track = short([low(6), overhead(13), gap(20, 6)]);
  expect(proveThreeStars(track, 0)).toBeCloseTo(5, 1);
  expect(proveNeck(track, 0, 20)).toBeCloseTo(15, 1);
});

test('an impassable course fails by the name of its step', () => {
  expect(() => proveThreeStars(impassable, 0)).toThrow('step "the chasm" (loopSteps[0])');
});

test('a course that fingers can pass but a neck cannot is refused', () => {
  const track = short([overhead(8), low(10.6), overhead(14.7)]);
  expect(proveThreeStars(track, 0)).toBeGreaterThan(0);
  expect(() => proveNeck(track, 0, 1)).toThrow(/neck.*"the test"/);
});

test('a coin that no run can collect, and a clock that is too short, are refused', () => {
  const hidden: CoursePiece = { kind: 'coins', shape: 'arc', count: 1, atMetres: 10 };
  expect(() => proveThreeStars(short([overhead(10, 2), hidden]), 0)).toThrow('"the test"');
  expect(() => proveThreeStars(short([], 3), 0)).toThrow('time runs out');
});

test('a course that needs no attention is refused', () => {
  expect(() => proveNoRhythm(short([low(10)]), 0, 1)).toThrow(/cleared by/);
});

test('timing errors are independent and span 100 ms either way', () => {
  const plan = Array.from({ length: 200 }, () => ({ atStep: 0, action: 'jump' as const }));
  const slips = new Set(slipped(plan, 1).map(({ atStep }) => atStep));
  expect([slips.size, Math.min(...slips), Math.max(...slips)]).toEqual([13, -6, 6]);
});

test('a wider obstacle narrows the window, and a later map that is no tighter is refused', () => {
  const [easy, hard] = [1, 2].map((count) => ({
    mapId: `${count} wide`,
    windows: measureWindows(short([low(12, count)])),
  }));
  // One metre more at 6 m/s.
  expect(easy.windows.narrowestMs - hard.windows.narrowestMs).toBeCloseTo(167, -1.5);
  expect(() => proveNarrowing([hard, easy])).toThrow('1 wide is no tighter than 2 wide');
});

function endlessOf(...steps: CoursePiece[][]) {
  const leg = {
    metresPerSecond: 6,
    steps: steps.map((pieces, index) => ({ name: `${index}`, lengthMetres: 12, pieces })),
  };
  return { openingLegs: [], loopLegs: [leg] };
}

test('every pair of consecutive steps of an endless course is played, across the border too', () => {
  const course = endlessOf([low(6)], [overhead(5)]);
  const plans = planSteps(course);
  expect(playJoints(course, plans, 3)).toBe(2 + 4);
  const idle = new Map([...plans].map(([step]) => [step, []]));
  expect(() => playJoints(course, idle, 1)).toThrow('the joint from "0" at 6.0 m/s to "1"');
});

test.each([1, 11])(
  'a step with a hazard at %i m of 12 leaves the neck no rest at a joint, and is refused',
  (at) => {
    expect(() => planSteps(endlessOf([low(at)]))).toThrow('"0" at 6.0 m/s from rest to rest');
  },
);
