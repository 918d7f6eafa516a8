import type { Voice } from '../../../../platform/audio/useMusic';
import { drum, fever, notes, onRoots, type WorldMusic } from '../notation';

const ROOTS = 'E2 E2 C3 D3 E2 E2 A2 B2  C3 D3 G2 E2 C3 D3 B2 B2';

const MELODY: Voice = {
  wave: 'sawtooth',
  gain: 0.06,
  length: 3.5,
  notes: notes(`
    E5 .  .  B5 .  .  A5 B5 | G5  . .  F#5 . .  E5 . | G5 .  .  C6 .  .  B5 G5 | A5  . .  .   F#5 . D5 .
    E5 .  .  B5 .  .  A5 B5 | E6  . .  D6  . .  B5 . | C6 .  B5 A5 .  E5 A5 C6 | B5  . .  .   .   . .  .
    E6 .  .  C6 .  .  G5 .  | F#6 . .  D6  . .  A5 . | G6 .  F#6 D6 . B5 D6 .  | E6  . .  .   B5  . .  .
    E6 .  G6 E6 .  C6 G5 .  | A5  . D6 F#6 . E6 D6 . | D#6 . .  B5 .  .  F#5 . | B5  . A5 .   G5  . F#5 .`),
};

/** Synthesizers in E minor, with an echo and a pulsing bass. The boss climbs a whole-tone scale. */
export const music: WorldMusic = {
  beatsPerMinute: 128,
  tunes: {
    normal: [
      MELODY,
      {
        wave: 'sine',
        gain: 0.06,
        length: 3,
        notes: [...MELODY.notes.slice(-3), ...MELODY.notes.slice(0, -3)],
      },
      { wave: 'sawtooth', gain: 0.1, length: 1, notes: onRoots(ROOTS, '0 0 12 0 0 12 0 7') },
      { wave: 'sine', gain: 0.06, length: 1, notes: onRoots(ROOTS, '24 31 36 38 43 38 36 31') },
      drum('kick', 'x.'),
      drum('snare', '..x.'),
    ],
    fever: fever(MELODY, ROOTS, 8),
    boss: [
      {
        wave: 'square',
        gain: 0.065,
        length: 1.2,
        notes: notes(`
          E5 .  Bb5 . E5 F#5 G#5 Bb5 | C6 . Bb5 . G#5 . E6 . | D5  . G#5 . D5 E5 F#5 G#5 | Bb5 . G#5 . F#5 . D6 .
          E6 C6 G#5 E5 D6 Bb5 F#5 D5 | C6 G#5 E5 C5 Bb5 F#5 D5 Bb4 | C5 D5 E5 F#5 G#5 Bb5 C6 D6 | E6 . E5 . E6 . . .`),
      },
      {
        wave: 'sawtooth',
        gain: 0.12,
        length: 1,
        notes: onRoots('E2 E2 D2 D2 C3 Bb2 C3 E2', '0 12 0 6 0 12 6 12'),
      },
      drum('kick', 'x.'),
      drum('shaker', '.x'),
      drum('snare', '..x...xx'),
    ],
  },
};
