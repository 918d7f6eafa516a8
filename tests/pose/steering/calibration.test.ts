import { expect, test } from 'vitest';
import type { FaceReading } from '../../../src/pose/recogniser';
import { calibrate, type Samples } from '../../../src/pose/steering/calibration';
import { face } from './head';

const held = (head: Partial<FaceReading>) => Array.from({ length: 9 }, () => face(head));

const SAMPLES: Samples = {
  center: held({ yawDegrees: 4, pitchDegrees: 5 }),
  left: [...held({ yawDegrees: -8 }), face({ yawDegrees: -70 })],
  right: held({ yawDegrees: 34 }),
  up: held({ pitchDegrees: 20 }),
  down: held({ pitchDegrees: -5 }),
};

test("each way's reach is measured from the player's own rest, and a stray frame does not count", () => {
  expect(calibrate(SAMPLES, 'turn')).toMatchObject({
    ok: true,
    reach: { turn: [12, 30], nod: [10, 15] },
    rest: { yawDegrees: 4 },
  });
});

test('a lean is measured in face widths', () => {
  const samples = { ...SAMPLES, left: held({ x: 0.4 }), right: held({ x: 0.7 }) };
  expect(calibrate(samples, 'lean')).toMatchObject({ reach: { lean: [0.4, 0.8] } });
});

test('someone who cannot nod still calibrates left and right', () => {
  const result = calibrate({ ...SAMPLES, up: SAMPLES.center, down: [] }, 'turn');
  expect(result.ok && result.reach).toEqual({ turn: [12, 30] });
});

test('someone who can look down but not up keeps that reach, and is known not to look up', () => {
  expect(calibrate({ ...SAMPLES, up: SAMPLES.center }, 'turn')).toMatchObject({
    reach: { nod: [10, 14] },
    looksUp: false,
  });
});

test.each([
  [{ center: [] }, 'unseen', 'center'],
  [{ right: [] }, 'unseen', 'right'],
  [{ left: SAMPLES.center }, 'too-little', 'left'],
  [{ left: SAMPLES.right }, 'too-little', 'left'],
])('a step that went wrong is named (%#)', (changes, problem, step) => {
  expect(calibrate({ ...SAMPLES, ...changes }, 'turn')).toEqual({ ok: false, problem, step });
});
