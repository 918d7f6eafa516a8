import type { PlayerFrame } from '../input/state';
import { poseOf } from '../pose';
import type { FaceReading, PoseReading, Reading } from '../recogniser';
import { createHeadSteering, type HeadSteering } from './headSteering';
import { withinRange } from './pointer';
import type { Tuning } from './tuning';

/** How long a pose outlives its face. Faces are mostly lost when turned far, by players who mean the turn. */
export const HOLD_MS = { atRest: 50, midTurn: 600 };

/** After a change in the number of players, whoever is found again within this time keeps their centre. */
const RESEAT_MS = 2000;

interface Seat {
  head: HeadSteering;
  last: PlayerFrame | null;
  face: FaceReading | null;
  lostMs: number | null;
}

export interface Steering {
  steer(readings: readonly (Reading | null)[], tuning: Tuning, timeMs: number): (PlayerFrame | null)[];
  /** Takes each face in view, or else `rest` as it was seen earlier, as straight ahead. False if there is none. */
  recentre(rest?: FaceReading): boolean;
}

/** A model measures nothing, so it points as far as it is sure. */
function frameOfPose({ pose, sideways, vertical }: PoseReading): PlayerFrame {
  const position = withinRange({ x: sideways, y: -vertical });
  return { pose, sideways, vertical, position, centre: {}, box: null, faceId: null, face: null };
}

export function createSteering(): Steering {
  let seats: Seat[] = [];
  let former = { seats, untilMs: 0 };

  /** A duel chosen by head is chosen looking up, which must not become the new centre. */
  function reseat(seat: Seat, face: FaceReading): void {
    const was = former.seats.find((old) => old.face && Math.abs(old.face.x - face.x) < face.width / 2);
    if (!was) return;
    former.seats = former.seats.filter((old) => old !== was);
    seat.head = was.head;
    seat.head.keep(face);
  }

  function steerSeat(seat: Seat, reading: Reading | null, tuning: Tuning, timeMs: number): void {
    seat.face = reading?.kind === 'face' ? reading : null;
    if (seat.face && timeMs < former.untilMs) reseat(seat, seat.face);
    if (reading) {
      seat.lostMs = null;
      seat.last = reading.kind === 'face' ? seat.head.steer(reading, tuning, timeMs) : frameOfPose(reading);
      return;
    }
    seat.lostMs ??= timeMs;
    seat.last &&= { ...seat.last, face: null };
    const holdMs = poseOf(seat.last?.pose) === 'center' ? HOLD_MS.atRest : HOLD_MS.midTurn;
    if (timeMs - seat.lostMs >= holdMs) seat.last = null;
  }

  return {
    steer(readings, tuning, timeMs) {
      if (seats.length !== readings.length) {
        former = { seats, untilMs: timeMs + RESEAT_MS };
        seats = readings.map(() => ({ head: createHeadSteering(), last: null, face: null, lostMs: null }));
      }
      seats.forEach((seat, index) => steerSeat(seat, readings[index] ?? null, tuning, timeMs));
      return seats.map(({ last }) => last);
    },
    recentre(rest) {
      for (const { head, face } of seats) {
        const ahead = rest ? { ...rest, id: face?.id ?? rest.id } : face;
        if (ahead) head.recentre(ahead);
      }
      return seats.some(({ face }) => rest ?? face);
    },
  };
}
