import type { Drop, Fruit, Zone } from '../../rules/run';
import type { WorldId } from '../../worlds/worldIds';

/**
 * The script of a short demo of a world's mechanic, timed in steps of the rules. The basket catches whatever lands in
 * its lane.
 */
export interface Idea {
  drops: readonly Drop[];
  /** Where the basket goes, and from which step. */
  moves: readonly (readonly [step: number, zone: Zone])[];
  /** A customer wants this. */
  wanted?: Fruit;
  steps: number;
  /** The step that is shown under reduced motion. */
  stillStep: number;
}

export const IDEAS: Record<WorldId, Idea> = {
  orchard: {
    drops: [
      { kind: 'apple', zone: 'left', bornStep: 0, fallSteps: 260, choice: 'poorer' },
      { kind: 'melon', zone: 'right', bornStep: 0, fallSteps: 260, choice: 'richest' },
    ],
    moves: [[120, 'right']],
    steps: 340,
    stillStep: 130,
  },
  coast: {
    drops: [{ kind: 'pear', zone: 'right', driftsFrom: 'center', bornStep: 0, fallSteps: 320 }],
    moves: [[110, 'right']],
    steps: 400,
    stillStep: 125,
  },
  market: {
    drops: [
      { kind: 'orange', zone: 'center', bornStep: 0, fallSteps: 260 },
      { kind: 'pear', zone: 'right', bornStep: 0, fallSteps: 260 },
    ],
    moves: [[120, 'right']],
    wanted: 'pear',
    steps: 380,
    stillStep: 130,
  },
  peak: {
    drops: [
      { kind: 'orange', zone: 'center', bouncesTo: 'right', bornStep: 0, fallSteps: 200 },
      { kind: 'orange', zone: 'right', bouncedFrom: 'center', bornStep: 200, fallSteps: 160 },
    ],
    moves: [[260, 'right']],
    steps: 430,
    stillStep: 115,
  },
  orbit: {
    drops: [
      { kind: 'apple', zone: 'center', speed: 'slow', bornStep: 0, fallSteps: 400 },
      { kind: 'orange', zone: 'right', speed: 'fast', bornStep: 140, fallSteps: 120 },
    ],
    moves: [
      [190, 'right'],
      [300, 'center'],
    ],
    steps: 460,
    stillStep: 225,
  },
};
