import { contestants, isPlaying } from '../../../../rooms/roster.ts';
import type { Player, RaceState } from './state.ts';

/**
 * Each contestant's team, by id. Whoever has none yet gets the smallest, in the order of arrival. Between
 * games that is everyone, so the lobby shows the teams of the next game.
 */
export function dealTeams(room: RaceState): Map<Player['id'], number> {
  const dealt = new Map<string, number>();
  if (room.settings.teams === 0) return dealt;
  const sizes = new Array<number>(room.settings.teams).fill(0);
  function deal(id: string, team: number): void {
    dealt.set(id, team);
    sizes[team] = (sizes[team] ?? 0) + 1;
  }

  const players = contestants(room);
  if (isPlaying(room)) for (const { id, team } of players) if (team !== null) deal(id, team);
  for (const { id } of players) if (!dealt.has(id)) deal(id, sizes.indexOf(Math.min(...sizes)));
  return dealt;
}
