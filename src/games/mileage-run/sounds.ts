import { arpeggio, noteHz, type Sound } from '../../platform/audio/sound';
import type { Tune } from '../../platform/audio/useMusic';
import type { MapDefinition } from './maps/mapDefinition';
import type { Pickup, RunEvent } from './rules/state';

/** Coins in a row climb this scale. */
const COIN_NOTES = [81, 83, 85, 88, 90, 93];

const ITEMS: Record<Exclude<Pickup['kind'], 'coin'>, Sound> = {
  sushi: arpeggio([72, 76, 79, 84], 0.06, 'sine'),
  ramen: [{ wave: 'noise', hz: 600, toHz: 2600, seconds: 0.22 }, ...arpeggio([74, 81], 0.1)],
  shield: arpeggio([67, 74, 79], 0.07),
  card: arpeggio([84, 88, 84, 91], 0.05),
  sneakers: [{ wave: 'sawtooth', hz: 180, toHz: 1200, seconds: 0.45, gain: 0.12 }],
};

const PLAIN = {
  landed: [{ wave: 'sine', hz: 140, toHz: 70, seconds: 0.07, gain: 0.16 }],
  slid: [{ wave: 'noise', hz: 2200, toHz: 700, seconds: 0.3, gain: 0.2 }],
  fell: [{ wave: 'sine', hz: 700, toHz: 110, seconds: 0.45 }],
  hit: [
    { wave: 'square', hz: 190, toHz: 60, seconds: 0.28, gain: 0.16 },
    { wave: 'noise', hz: 500, seconds: 0.14, gain: 0.35 },
  ],
  shielded: [{ wave: 'triangle', hz: 1400, toHz: 500, seconds: 0.3 }],
  smashed: [{ wave: 'noise', hz: 1200, toHz: 300, seconds: 0.18, gain: 0.4 }],
  crossedBorder: arpeggio([72, 76, 79, 84, 88], 0.08),
  lessonBegan: arpeggio([79, 84], 0.11, 'sine'),
  lessonRepeated: arpeggio([72, 69, 72], 0.09, 'sine'),
} satisfies Record<string, Sound>;

export const PURCHASE_SOUND: Sound = arpeggio([76, 79, 84, 88], 0.07);

export function soundOf(event: RunEvent, coinsInRow: number): Sound {
  switch (event.type) {
    case 'jumped': {
      const hz = event.second ? 480 : 320;
      return [{ wave: 'triangle', hz, toHz: hz * 2.2, seconds: 0.16 }];
    }
    case 'picked': {
      if (event.pickup.kind !== 'coin') return ITEMS[event.pickup.kind];
      const note = COIN_NOTES[Math.min(coinsInRow, COIN_NOTES.length - 1)] ?? 0;
      return [{ wave: 'sine', hz: noteHz(note), seconds: 0.12, gain: 0.15 }];
    }
    case 'ended':
      return event.outcome === 'cleared'
        ? arpeggio([72, 76, 79, 84, 79, 84, 88], 0.1)
        : arpeggio([67, 63, 60, 55], 0.16);
    default:
      return PLAIN[event.type];
  }
}

export function tuneOf({ music }: MapDefinition): Tune {
  const bass = music.bass.flatMap((root) => [root, 0, root + 7, 0, root, root, root + 7, 0]);
  return [
    { wave: 'triangle', gain: 0.12, length: 1.8, notes: music.melody },
    { wave: 'sine', gain: 0.2, length: 1.3, notes: bass },
    { wave: 'noise', gain: 0.05, length: 0.3, notes: [0, 0, 118, 0, 0, 0, 118, 122] },
  ];
}
