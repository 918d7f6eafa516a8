import type { Voice } from '../../../../platform/audio/useMusic';
import { drum, fever, notes, onRoots, type WorldMusic } from '../notation';

const ROOTS = 'C3 A2 F2 G2 C3 A2 G2 C3  F2 C3 D3 G2 F2 C3 G2 C3';

const MELODY: Voice = {
  wave: 'triangle',
  gain: 0.16,
  length: 1.8,
  notes: notes(`
    E5 .  G5 E5 C5 .  D5 E5 | A5 .  E5 .  C5 D5 E5 .  | F5 .  A5 F5 C5 .  F5 A5 | G5 F5 D5 .  B4 D5 G5 .
    C6 .  G5 E5 G5 .  A5 G5 | E5 C5 A4 .  C5 E5 A5 .  | F5 A5 F5 D5 G5 .  D5 B4 | C5 .  E5 G5 C5 .  .  .
    A5 .  A5 B5 C6 .  A5 .  | G5 .  G5 A5 G5 .  E5 .  | F5 .  F5 G5 A5 F5 D5 .  | B4 D5 G5 .  G5 .  .  .
    A5 .  A5 B5 C6 .  A5 .  | G5 .  E5 G5 C6 .  G5 E5 | D5 .  F5 E5 D5 .  B4 .  | C5 .  G4 .  C5 .  .  .`),
};

/** A country two-step in C major. The boss scampers in A minor. */
export const music: WorldMusic = {
  beatsPerMinute: 112,
  tunes: {
    normal: [
      MELODY,
      { wave: 'sine', gain: 0.3, length: 1.6, notes: onRoots(ROOTS, '0 . 7 . 0 . 7 .') },
      { wave: 'square', gain: 0.025, length: 0.6, notes: onRoots(ROOTS, '. 19 . 24 . 19 . 24') },
      drum('shaker', '.x.x.xxx'),
    ],
    fever: fever(MELODY, ROOTS, 8),
    boss: [
      {
        wave: 'square',
        gain: 0.07,
        length: 1.2,
        notes: notes(`
          E5 .  A5 E5 C5 .  B4 C5 | A4 .  C5 .  E5 D#5 E5 . | F5 .  A5 F5 D5 .  F5 A5 | G#5 F5 E5 . B4 D5 E5 .
          A5 .  E5 C5 E5 .  F5 E5 | C5 A4 C5 E5 A5 .  C6 .  | B5 A5 G#5 F5 E5 D5 C5 B4 | A4 . E5 .  A5 .  .  .`),
      },
      {
        wave: 'triangle',
        gain: 0.28,
        length: 1.2,
        notes: onRoots('A2 F2 D3 E2 A2 F2 E2 A2', '0 0 7 0 12 0 7 0'),
      },
      drum('kick', 'x...x...'),
      drum('block', '..x...xx'),
    ],
  },
};
