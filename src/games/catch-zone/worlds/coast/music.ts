import type { Voice } from '../../../../platform/audio/useMusic';
import { drum, fever, notes, onRoots, type WorldMusic } from '../notation';

const ROOTS = 'D3 D3 C3 C3 D3 G2 A2 D3  F2 C3 G2 D3 F2 C3 A2 D3';

const MELODY: Voice = {
  wave: 'square',
  gain: 0.06,
  length: 2,
  notes: notes(`
    D5 .  D5 A5 .  A5 | A5 G5 F5 D5 .  F5 | E5 .  C5 G5 .  G5 | G5 F5 E5 C5 .  E5
    D5 F5 A5 D6 .  C6 | B5 .  G5 B5 C6 B5 | A5 .  G5 E5 F5 E5 | D5 .  .  D5 .  .
    C6 .  A5 F5 A5 C6 | C6 .  G5 E5 G5 C6 | B5 .  G5 D5 G5 B5 | A5 .  .  A5 B5 C6
    D6 .  C6 A5 .  F5 | G5 A5 G5 E5 .  C5 | E5 F5 G5 A5 .  E5 | D5 .  .  D5 .  A4`),
};

/** A sailors' jig in 6/8, in D Dorian. The boss stamps through a pirate song. */
export const music: WorldMusic = {
  beatsPerMinute: 144,
  tunes: {
    normal: [
      MELODY,
      { wave: 'sine', gain: 0.32, length: 2.6, notes: onRoots(ROOTS, '0 . . 7 . .') },
      { wave: 'triangle', gain: 0.08, length: 1, notes: onRoots(ROOTS, '. . 19 . . 24') },
      drum('shaker', 'x.xx.x'),
      // A wave breaks every four bars.
      { wave: 'noise', gain: 0.07, length: 12, notes: onRoots('C6', `0${' .'.repeat(23)}`) },
    ],
    fever: fever(MELODY, ROOTS, 6),
    boss: [
      {
        wave: 'sawtooth',
        gain: 0.07,
        length: 1.8,
        notes: notes(`
          D5 .  A4 D5 E5 F5 | G#5 . .  A5 .  . | Bb5 . F5 D5 F5 Bb5 | A5  . E5 C#5 . A4
          D5 F5 A5 D6 .  A5 | Bb5 A5 G5 D5 . G5 | A5 G5 F5 E5 D5 C#5 | D5  . A4 D5  . .`),
      },
      {
        wave: 'triangle',
        gain: 0.3,
        length: 1.6,
        notes: onRoots('D3 D3 Bb2 A2 D3 G2 A2 D3', '0 . 0 -5 . -5'),
      },
      drum('kick', 'x..x..'),
      drum('snare', '...x.....xxx'),
    ],
  },
};
