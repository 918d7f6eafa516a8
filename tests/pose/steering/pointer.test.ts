import { expect, test } from 'vitest';
import type { FaceReading } from '../../../src/pose/recogniser';
import { seated } from './head';

/** Where it points after moving there from rest over `frames`, and staying half a second. */
function aim(player: ReturnType<typeof seated>, yaw: number, pitch: number, frames = 8) {
  const at = (frame: number): Partial<FaceReading> => {
    const share = Math.min(frame / frames, 1);
    return { yawDegrees: yaw * share, pitchDegrees: pitch * share };
  };
  const { x, y } = Array.from({ length: frames + 15 }, (_, frame) => player.see(at(frame))!.position).at(-1)!;
  return [x, y].map((value) => Math.round(value * 20) / 20 + 0);
}

test.each([8, 300])("every corner is within the player's own reach, moving for %i frames", (frames) => {
  const tuning = { reach: { turn: [10, 30], nod: [8, 16] }, sensitivity: 0.5 } as const;
  expect(aim(seated(tuning), -10, 16, frames)).toEqual([-1, -1]);
  expect(aim(seated(tuning), 30, 16, frames)).toEqual([1, -1]);
  expect(aim(seated(tuning), -10, -8, frames)).toEqual([-1, 1]);
  expect(aim(seated(tuning), 30, -8, frames)).toEqual([1, 1]);
});

test('someone who cannot look up reaches the top with a level head, and the bottom by looking down', () => {
  const tuning = { reach: { nod: [12, 14] }, looksUp: false } as const;
  expect([aim(seated(tuning), 0, 0), aim(seated(tuning), 0, -12)]).toEqual([
    [0, -1],
    [0, 1],
  ]);
});

test('the pointer arrives where it is aimed, and stays there while the centre drifts', () => {
  const player = seated();
  expect(aim(player, 6.6, -3.6)).toEqual([0.3, 0.3]);
  player.hold({ yawDegrees: 6.6, pitchDegrees: -3.6 }, 60);
  expect(player.see({ yawDegrees: 6.6, pitchDegrees: -3.6 })!.position.x).toBeCloseTo(0.3, 1);
});

test('a head that sways by a degree leaves the pointer at rest', () => {
  const player = seated();
  const places = Array.from({ length: 300 }, (_, frame) =>
    JSON.stringify(
      player.see({ yawDegrees: Math.sin(frame / 7), pitchDegrees: Math.cos(frame / 3) })!.position,
    ),
  );
  expect(new Set(places).size).toBe(1);
});

test('the mouth counts as open only when wide, and does not flutter as it tires', () => {
  const player = seated();
  const open = [0.02, 0.23, 0.3, 0.55, 0.4, 0.43, 0.36, 0.1].map(
    (mouthOpening) => player.see({ mouthOpening })!.pose.mouthOpen,
  );
  expect(open).toEqual([false, false, false, true, true, true, true, false]);
});
