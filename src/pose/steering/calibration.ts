import type { FaceReading } from '../recogniser';
import { measureMovement } from './headSteering';
import { MOVEMENTS, type Gesture, type Movement, type Reach, type Tuning } from './tuning';

export const CALIBRATION_STEPS = ['center', 'left', 'right', 'up', 'down'] as const;
export type CalibrationStep = (typeof CALIBRATION_STEPS)[number];
export const STEP_MS = 2000;
/** The start of each step is spent reading and moving, and is not measured. */
export const SETTLE_MS = 900;
const LEAST_SAMPLES = 3;

export type Samples = Record<CalibrationStep, FaceReading[]>;

export type Calibration =
  | {
      ok: true;
      reach: Tuning['reach'];
      /** The player's head at rest. */
      rest: FaceReading;
    }
  | { ok: false; problem: 'unseen' | 'too-little'; step: CalibrationStep };

function middleFace(faces: readonly FaceReading[], movement: Movement): FaceReading | undefined {
  if (faces.length < LEAST_SAMPLES) return undefined;
  const value = (face: FaceReading): number => measureMovement(face, movement).value;
  return [...faces].sort((a, b) => value(a) - value(b))[Math.floor(faces.length / 2)];
}

/** Works out a player's range. Up and down are optional, because not everyone can nod and only one game asks. */
export function calibrate(samples: Samples, gesture: Gesture): Calibration {
  const rest = middleFace(samples.center, gesture);
  if (!rest) return { ok: false, problem: 'unseen', step: 'center' };

  const reachOf = (movement: Movement, less: CalibrationStep, more: CalibrationStep): Reach | Calibration => {
    const from = measureMovement(rest, movement);
    const distances: number[] = [];
    for (const step of [less, more]) {
      const face = middleFace(samples[step], movement);
      if (!face) return { ok: false, problem: 'unseen', step };
      const offset = (measureMovement(face, movement).value - from.value) / from.unit;
      const distance = step === less ? -offset : offset;
      if (distance < MOVEMENTS[movement].leastThreshold * 1.4)
        return { ok: false, problem: 'too-little', step };
      distances.push(Math.round(distance * 100) / 100);
    }
    return distances as [number, number];
  };

  const sideways = reachOf(gesture, 'left', 'right');
  if ('ok' in sideways) return sideways;
  const nod = reachOf('nod', 'down', 'up');
  return { ok: true, rest, reach: 'ok' in nod ? { [gesture]: sideways } : { [gesture]: sideways, nod } };
}
