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
export interface GameOptions {
  mode: Mode | 'journey';
  setup: RunSetup;
  playerCount: number;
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

/** One player on a given fall, with no link or date behind it. */
export function soloOptions(mode: GameOptions['mode'], setup: RunSetup, speedPercent: number): GameOptions {
  return { mode, setup, playerCount: 1, speedPercent, seeded: false, day: null, challenge: null };
}

export function optionsFor(
  { mode, seed, relaxed, challenge }: Choices,
  now: Date,
  randomSeed: number,
): GameOptions {
  if (challenge) {
    const { setup, speedPercent } = challenge;
    return {
      ...soloOptions(setup.arcade ? 'arcade' : 'classic', setup, speedPercent),
      seeded: true,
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
    playerCount: mode === 'duel' ? 2 : 1,
    speedPercent: speedPercentOf(relaxed),
    seeded: !day && seed !== null,
    day,
    challenge: null,
  };
}
