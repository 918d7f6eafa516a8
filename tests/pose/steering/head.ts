import { poseOf } from '../../../src/pose/pose';
import type { FaceReading } from '../../../src/pose/recogniser';
import { createSteering } from '../../../src/pose/steering/steering';
import { DEFAULT_TUNING, type Tuning } from '../../../src/pose/steering/tuning';

const FRAME_MS = 1000 / 30;

type Head = Partial<FaceReading> | null;

export function face(changes: Partial<FaceReading> = {}): FaceReading {
  const still = { yawDegrees: 0, pitchDegrees: 0, rollDegrees: 0, x: 0.5, y: 0.5, width: 0.25 };
  return {
    kind: 'face',
    id: 1,
    ...still,
    mouthOpening: 0,
    box: { x: 0.5, y: 0.5, width: 0.24, height: 0.32 },
    ...changes,
  };
}

/** One player in front of the steering, at 30 frames a second. */
export function sitter(tuning: Partial<Tuning> = {}) {
  const steering = createSteering();
  let timeMs = 0;
  const see = (head: Head) =>
    steering.steer([head && face(head)], { ...DEFAULT_TUNING, ...tuning }, (timeMs += FRAME_MS))[0];
  const frame = (head: Head) => poseOf(see(head)?.pose);
  return {
    see,
    frame,
    recentre: steering.recentre,
    /** The poses that it led to, in order and without repeats. A function is given the share of the time gone. */
    hold(head: Head | ((share: number) => Head), seconds: number) {
      const frames = Math.round(seconds * 30);
      const poses = Array.from({ length: frames }, (_, at) =>
        frame(typeof head === 'function' ? head(at / frames) : head),
      );
      return poses.filter((pose, at) => pose !== poses[at - 1]);
    },
  };
}

export function seated(tuning: Partial<Tuning> = {}, rest: Head = {}) {
  const player = sitter(tuning);
  player.hold(rest, 2);
  return player;
}
