import { gap, low } from '../../src/games/mileage-run/maps/courses/pieces';
import { japan } from '../../src/games/mileage-run/maps/definitions/japan';
import type { MapDefinition } from '../../src/games/mileage-run/maps/mapDefinition';

/** A course that must fail the proof, which shows that the proof can fail. */
export const impassable: MapDefinition = {
  ...japan,
  targetDistance: 100,
  courseProfile: {
    metresPerSecond: 6,
    openingSteps: [{ name: 'easy start', lengthMetres: 30, pieces: [low(22)] }],
    loopSteps: [{ name: 'the chasm', lengthMetres: 30, pieces: [gap(15, 14)] }],
  },
};
