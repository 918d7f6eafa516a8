import type { Gain, Standing } from './view.ts';

const POINTS = { base: 10, secondsPerPoint: 2, perRoundInARow: 2, mostForARow: 6 };

/** `streak` is the number of rounds guessed in a row before this one. */
export function guesserPoints(msLeft: number, streak: number): number {
  const forSpeed = Math.floor(msLeft / 1000 / POINTS.secondsPerPoint);
  return POINTS.base + forSpeed + Math.min(streak * POINTS.perRoundInARow, POINTS.mostForARow);
}

/** The mean over all guessers, rounded. Those who missed the word count as nought. */
export function drawerPoints(solved: readonly Gain[], missed: number): number {
  const total = solved.reduce((sum, gain) => sum + gain.points, 0);
  return total === 0 ? 0 : Math.round(total / (solved.length + missed));
}

export function rank(players: readonly { id: string; name: string; score: number }[]): Standing[] {
  return [...players]
    .sort((a, b) => b.score - a.score)
    .map(({ id, name, score }) => ({
      playerId: id,
      name,
      score,
      rank: 1 + players.filter((other) => other.score > score).length,
    }));
}
