import type { Voice } from '../../../../platform/audio/useMusic';
import { drum, fever, notes, onRoots, type WorldMusic } from '../notation';

const ROOTS = 'F2 G2 F2 G2 A2 D3 G2 C3  F2 G2 E2 A2 D3 G2 C3 F2';

const MELODY: Voice = {
  wave: 'sine',
  gain: 0.17,
  length: 4.5,
  notes: notes(`
    A5 .  C6 .  F6 .  | D6 .  .  .  B5 .  | C6 .  A5 .  F5 A5 | B5 .  .  .  G5 .
    C6 .  E6 .  A6 .  | F6 .  E6 .  D6 .  | B5 .  D6 C6 B5 .  | C6 .  .  .  G5 .
    A5 C6 F6 .  E6 F6 | G6 .  D6 .  B5 .  | G5 B5 E6 .  D6 E6 | C6 .  .  .  A5 .
    F6 .  D6 .  A5 .  | B5 C6 D6 .  G6 .  | E6 .  C6 .  G5 .  | F6 .  .  .  .  .`),
};

/** A waltz for bells, in F Lydian. The boss treads heavily in F minor. */
export const music: WorldMusic = {
  beatsPerMinute: 150,
  tunes: {
    normal: [
      MELODY,
      { wave: 'triangle', gain: 0.26, length: 4, notes: onRoots(ROOTS, '0 . . . . .') },
      { wave: 'triangle', gain: 0.08, length: 1.4, notes: onRoots(ROOTS, '. . 19 . 19 .') },
      { wave: 'triangle', gain: 0.07, length: 1.4, notes: onRoots(ROOTS, '. . 24 . 24 .') },
      drum('shaker', '..xxx.'),
    ],
    fever: fever(MELODY, ROOTS, 6),
    boss: [
      {
        wave: 'square',
        gain: 0.075,
        length: 2.4,
        notes: notes(`
          F4 .  .  .  Ab4 . | C5 .  B4 .  C5 . | Db5 . .   .  Ab4 . | G4 .  C5 .  E4 .
          F4 Ab4 C5 . F5  . | Db5 . F5 .  Bb4 . | C5 Db5 C5 Bb4 Ab4 G4 | F4 .  .  .  .  .`),
      },
      { wave: 'triangle', gain: 0.32, length: 2, notes: onRoots('F2 F2 Db3 C3 F2 Bb2 C3 F2', '0 . 7 . 7 .') },
      { wave: 'sine', gain: 0.08, length: 3, notes: onRoots('F6 Db6 F6 C6', '. . . . . . . . 7 0 -5 .') },
      drum('kick', 'x.....'),
      drum('snare', '..x.x.'),
    ],
  },
};
