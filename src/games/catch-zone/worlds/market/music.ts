import type { Voice } from '../../../../platform/audio/useMusic';
import { drum, fever, notes, onRoots, type WorldMusic } from '../notation';

const ROOTS = 'F#2 F#2 A2 E2 F#2 B2 E2 F#2  A2 E2 B2 F#2 A2 E2 C#3 F#2';

const MELODY: Voice = {
  wave: 'sawtooth',
  gain: 0.075,
  length: 1.3,
  notes: notes(`
    F#5 . .   A5  .  .  B5  A5  | C#6 .  B5  A5 F#5 .  E5  .   | C#5 .  .   E5 .  .  F#5 A5 | B5  A5 F#5 E5 .   .  .  .
    F#5 . .   A5  .  .  B5  C#6 | E6  .  C#6 B5 .   A5 B5  .   | E5  .  F#5 A5 .  E5 C#5 E5 | F#5 .  .   F#5 .  .  .  .
    E6  E6 .  C#6 .  .  A5  C#6 | B5  B5 .   A5 .   .  E5  .   | F#5 A5 B5  .  B5 C#6 B5 A5 | C#6 .  .   F#5 .  .  .  .
    E6  E6 .  F#6 .  E6 C#6 A5  | B5  .  C#6 B5 .   A5 F#5 E5  | C#5 E5 F#5 .  A5 .  F#5 E5 | F#5 .  .   F#4 .  .  .  .`),
};

/** Plucked strings on a five-note scale, over a 3 + 3 + 2 beat. The boss brings the street drummers. */
export const music: WorldMusic = {
  beatsPerMinute: 116,
  tunes: {
    normal: [
      MELODY,
      { wave: 'triangle', gain: 0.28, length: 1.8, notes: onRoots(ROOTS, '0 . . 12 . . 7 .') },
      drum('kick', 'x..x....'),
      drum('block', '..x..x.x..x..xxx'),
    ],
    fever: fever(MELODY, ROOTS, 8),
    boss: [
      {
        wave: 'square',
        gain: 0.065,
        length: 1.3,
        notes: notes(`
          F#5 F#5 . G5 F#5 . C#5 . | D5 C#5 B4 C#5 . . F#4 . | F#5 F#5 . G5 B5 . G5 F#5 | C#6 . . C#6 . . . .
          D6 C#6 B5 G5 B5 . G5 F#5 | G5 F#5 D5 C#5 D5 . B4 . | C#5 D5 F#5 G5 B5 G5 D5 C#5 | F#5 . . F#5 . . F#5 .`),
      },
      {
        wave: 'triangle',
        gain: 0.3,
        length: 1.4,
        notes: onRoots('F#2 F#2 G2 F#2 B2 G2 C#3 F#2', '0 . 0 12 . 0 12 0'),
      },
      drum('kick', 'x..x..x.'),
      drum('block', '.xx.xx.x'),
      drum('snare', '......x.......xx'),
    ],
  },
};
