import type { FaceReading } from '../recogniser';

const POSTURE = {
  /** A head nods about the neck, so its middle rises by this many face widths for each degree. */
  risePerDegree: 0.008,
  /** A nod may also move the head this far: nearer or further as a share of its distance, and otherwise in face widths. */
  slack: { depth: 0.05, height: 0.13, side: 0.3 },
  /** The most degrees of pitch that one unit of each body movement can explain. */
  degreesPer: { depth: 50, height: 30, side: 10 },
  /** Pitch lags behind the body, so a move goes on explaining it for about this long. */
  lagMs: 500,
  /** After the head has stayed in a new position this long, that becomes its settled posture. */
  settleMs: 1000,
};

const DIRECTIONS = ['depth', 'height', 'side'] as const;
type BodyPosition = Record<(typeof DIRECTIONS)[number], number>;

export interface Posture {
  /** How many of the degrees that a head is pitched from its centre come from shifting in the chair. */
  explain(face: FaceReading, pitchOffset: number, timeMs: number): number;
}

function clamp(value: number, a: number, b: number): number {
  return Math.min(Math.max(value, Math.min(a, b)), Math.max(a, b));
}

/** Where the neck is. All three are free of the picture's scale, so they mean the same near and far. */
function positionOf({ x, y, width, box, pitchDegrees }: FaceReading): BodyPosition {
  const widthInHeights = (width * box.height) / box.width;
  return {
    depth: Math.log(width),
    height: (y - 0.5) / widthInHeights + pitchDegrees * POSTURE.risePerDegree,
    side: (x - 0.5) / width,
  };
}

/**
 * Tells a nod from a shift in the chair. A nod rotates the head where it is, while a shift moves it. Pitch that comes
 * with a shift is treated as level, up to the most that a shift of that size could cause.
 */
export function createPosture(): Posture {
  let state: { home: BodyPosition; position: BodyPosition; timeMs: number; movedMs: number } | null = null;
  let allowance = 0;
  /** Level is anywhere from the pitch of the last settled posture to that of the present one. */
  const level = { settled: 0, present: 0 };

  return {
    explain(face, pitchOffset, timeMs) {
      const now = positionOf(face);
      state ??= { home: { ...now }, position: { ...now }, timeMs, movedMs: timeMs };
      const stepMs = timeMs - state.timeMs;
      state.timeMs = timeMs;
      allowance *= Math.exp(-stepMs / POSTURE.lagMs);

      let most = 0;
      for (const direction of DIRECTIONS) {
        const [slack, degrees] = [POSTURE.slack[direction], POSTURE.degreesPer[direction]];
        const towed = clamp(state.position[direction], now[direction] - slack, now[direction] + slack);
        const moved = Math.abs(towed - state.position[direction]);
        if (moved > 0) state.movedMs = timeMs;
        state.position[direction] = towed;
        allowance += moved * degrees;
        most += Math.abs(now[direction] - state.home[direction]) * degrees;
      }

      const taken = clamp(pitchOffset - level.present, -allowance, allowance);
      allowance -= Math.abs(taken);
      level.present += taken;
      // Once back in the first posture, level is what it was there.
      if (timeMs - state.movedMs > POSTURE.lagMs) level.present = clamp(level.present, -most, most);
      const explained = clamp(pitchOffset, level.settled, level.present);
      if (timeMs - state.movedMs > POSTURE.settleMs) {
        const share = 1 - Math.exp(-stepMs / POSTURE.settleMs);
        level.settled += (explained - level.settled) * share;
        level.present += (explained - level.present) * share;
      }
      return explained;
    },
  };
}
