import { byScore, contestants } from '../../../../rooms/roster.ts';
import type { RaceView, TeamStanding } from './view.ts';

export interface RacePosition {
  rank: number;
  of: number;
  /** The nearest player with more points. Null for whoever leads. */
  ahead: { name: string; by: number } | null;
}

/**
 * The viewer's place by total, or null for a host who watches. A page knows its own round score sooner than
 * the server does, and may give it.
 */
export function racePositionOf(view: RaceView, myRoundScore?: number): RacePosition | null {
  const players = contestants(view);
  const me = players.find(({ id }) => id === view.meId);
  if (!me) return null;
  const score = myRoundScore === undefined ? me.score : me.score - (me.roundScore ?? 0) + myRoundScore;
  const better = byScore(players.filter((other) => other !== me && other.score > score));
  const nearest = better.at(-1);
  return {
    rank: better.length + 1,
    of: players.length,
    ahead: nearest ? { name: nearest.name, by: nearest.score - score } : null,
  };
}

/** The teams that have players, highest total first. */
export function teamStandings(players: readonly { team: number | null; score: number }[]): TeamStanding[] {
  const teams = [...new Set(players.flatMap(({ team }) => team ?? []))].sort((a, b) => a - b);
  return byScore(
    teams.map((team) => {
      const members = players.filter((player) => player.team === team);
      return { team, size: members.length, score: members.reduce((sum, { score }) => sum + score, 0) };
    }),
  );
}

/** The view, brought up to date by a `scores` message. */
export function withScores(view: RaceView, roundScores: Readonly<Record<string, number>>): RaceView {
  const players = view.players.map((player) => {
    const roundScore = roundScores[player.id];
    if (roundScore === undefined || roundScore === player.roundScore) return player;
    return { ...player, roundScore, score: player.score - (player.roundScore ?? 0) + roundScore };
  });
  return { ...view, players };
}
