import type { ReactElement } from 'react';

export const BOSS_STATES = ['idle', 'telegraphing', 'throwing', 'hit', 'beaten'] as const;

export type BossState = (typeof BOSS_STATES)[number];

/**
 * The parts of a boss, which `BossFigure` poses and gives a face. They are drawn in a box from x = −100 to 100 and
 * y = 0 to 200, and inherit an ink outline.
 */
export interface BossDrawing {
  body: ReactElement;
  /** Drawn around (0, 0), the point where it sits on the head. It flies off at a hit. */
  hat: ReactElement;
  hatY: number;
  /** The arm on the right of the picture, pointing up from a shoulder at (0, 0) to a hand at about y = −42. */
  arm: ReactElement;
  shoulder: readonly [x: number, y: number];
  /** The centre of each eye, and its radius. */
  eyes: readonly (readonly [x: number, y: number, radius: number])[];
  mouthY: number;
  /** Drawn over the face: a nose, teeth, a moustache. */
  overFace?: ReactElement;
}
