import type { PlayerFrame } from '../input/state';
import type { FaceReading } from '../recogniser';
import { createAxis, type AxisState } from './axis';
import { createCentre, type Centre } from './centre';
import { createPointer } from './pointer';
import { MOVEMENTS, thresholds, type Movement, type Tuning } from './tuning';

const SIDEWAYS = { '-1': 'left', 0: 'center', 1: 'right' } as const;
const VERTICAL = { '-1': 'down', 0: 'level', 1: 'up' } as const;
const ALL = Object.keys(MOVEMENTS) as Movement[];

/** A movement's raw value, and how much of it makes one of the movement's units. */
export function measureMovement(face: FaceReading, movement: Movement): { value: number; unit: number } {
  if (movement === 'lean') return { value: face.x, unit: face.width };
  return {
    value: { turn: face.yawDegrees, tilt: face.rollDegrees, nod: face.pitchDegrees }[movement],
    unit: 1,
  };
}

export interface HeadSteering {
  steer(face: FaceReading, tuning: Tuning, timeMs: number): PlayerFrame;
  recentre(face: FaceReading): void;
  /** Says that this face is the same person, under a new id. */
  keep(face: FaceReading): void;
}

function each<T>(make: (movement: Movement) => T): Record<Movement, T> {
  return Object.fromEntries(ALL.map((movement) => [movement, make(movement)])) as Record<Movement, T>;
}

/** From one seat's measured head to a pose: centre, smooth, decide. */
export function createHeadSteering(): HeadSteering {
  const axes = each(createAxis);
  let centres: Record<Movement, Centre> = each((movement) => createCentre(MOVEMENTS[movement]));
  const pointer = createPointer();
  let id: number | null = null;
  let wasTurned = false;

  /** The next person gets their own centre. A recentring still says where the screen is. */
  function meet(face: FaceReading): void {
    if (face.id === id) return;
    id = face.id;
    centres = each((movement) => createCentre(MOVEMENTS[movement], centres[movement].anchor()));
  }

  return {
    keep(face) {
      id = face.id;
    },
    recentre(face) {
      meet(face);
      for (const movement of ALL) centres[movement].set(measureMovement(face, movement).value);
    },
    steer(face, tuning, timeMs) {
      meet(face);

      function move(movement: Movement, learning: boolean): AxisState {
        const { value, unit } = measureMovement(face, movement);
        const [less, more] = thresholds(movement, tuning);
        const centre = centres[movement];
        if (learning) centre.observe(value, Math.min(less, more) * unit, timeMs);
        // Until its centre is known, a turn or tilt is taken from the anchor. A nod or lean is not taken at all.
        const unlearnt = Number.isFinite(MOVEMENTS[movement].furthestRest) ? centre.anchor() : value;
        const offset = (value - (centre.value() ?? unlearnt)) / unit;
        return axes[movement](offset / (offset < 0 ? less : more), timeMs);
      }

      const turn = move('turn', true);
      const sideways = tuning.gesture === 'turn' ? turn : move(tuning.gesture, true);
      // Turning leaks into pitch, so a turned head neither nods nor teaches the nod's centre.
      // Nor does one on its first frame back, which may be on its way to the other side.
      const turned = turn.side !== 0 || sideways.side !== 0;
      const ahead = !turned && !wasTurned;
      wasTurned = turned;
      const nod = move('nod', ahead);
      return {
        pose: {
          sideways: SIDEWAYS[sideways.side],
          vertical: VERTICAL[ahead ? nod.side : 0],
          mouthOpen: false,
        },
        sideways: sideways.position,
        vertical: ahead ? nod.position : 0,
        position: pointer({ x: sideways.position / 1.5, y: -nod.position / 1.5 }, timeMs),
        centre: Object.fromEntries(ALL.map((name) => [name, centres[name].value() ?? undefined])),
        box: face.box,
        faceId: face.id,
        face,
      };
    },
  };
}
