import { pattern } from '../../src/games/catch-zone/journey/stages/notation';
import type { Stage } from '../../src/games/catch-zone/rules/journey/stage';

/** Keys could play it, but no neck crosses two lanes in the 600 ms between its gates. */
export const impossible: Stage = {
  fallSeconds: 2,
  beatSeconds: 0.6,
  goal: 100,
  patterns: [pattern('too wide', '.a. aXX XXa')],
};
