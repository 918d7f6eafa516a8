import { hashText } from '../../core/random';
import { speedPercentOf, type Relaxed } from '../../features/play/relaxed';
import type { Challenge } from './rules/challenge';
import type { RunSetup } from './rules/run';

export const MODES = ['classic', 'arcade', 'daily', 'duel'] as const;
export type Mode = (typeof MODES)[number];

/** What the player has chosen, in the menu or through the address. */
export interface Choices {
  mode: Mode;
  seed: number | null;
  relaxed: Relaxed;
  challenge: Challenge | null;
}

/** One game, as it was settled when Start was pressed. */
export interface Plan {
  mode: Mode;
  setup: RunSetup;
  speedPercent: number;
  /** The seed came from a link, so the fall may have been learnt. */
  seeded: boolean;
  /** The UTC date of a Daily. */
  day: string | null;
  challenge: Challenge | null;
}

export function utcDay(date: Date): string {
  return date.toISOString().slice(0, 10);
}

function dailySeed(day: string): number {
  return hashText(`daily ${day}`);
}

export function playersIn(mode: Mode): 1 | 2 {
  return mode === 'duel' ? 2 : 1;
}

export function planGame({ mode, seed, relaxed, challenge }: Choices, now: Date, randomSeed: number): Plan {
  if (challenge) {
    const { setup, speedPercent } = challenge;
    return {
      mode: setup.arcade ? 'arcade' : 'classic',
      setup,
      speedPercent,
      seeded: true,
      day: null,
      challenge,
    };
  }
  const day = mode === 'daily' ? utcDay(now) : null;
  return {
    mode,
    setup: {
      seed: day ? dailySeed(day) : (seed ?? randomSeed),
      arcade: mode === 'arcade' || mode === 'daily',
      topLevel: relaxed.on ? relaxed.topLevel : null,
    },
    speedPercent: speedPercentOf(relaxed),
    seeded: !day && seed !== null,
    day,
    challenge: null,
  };
}
