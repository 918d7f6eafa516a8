/** Questions about who is in a room. Most take the server's state or a page's view alike. */
import { ROOM_LIMITS } from './limits.ts';
import type { Seat, SharedState } from './state.ts';
import type { Standing } from './view.ts';

interface Seated<P> {
  players: readonly P[];
}

export function findPlayer<P extends Pick<Seat, 'id'>>(room: Seated<P>, id: string | null): P | undefined {
  return room.players.find((player) => player.id === id);
}

/** Everyone with a seat, held or occupied, but a host who only watches. */
export function contestants<P extends Pick<Seat, 'role'>>(room: Seated<P>): P[] {
  return room.players.filter((player) => player.role !== 'watch');
}

export function isFull(room: SharedState): boolean {
  return contestants(room).length >= ROOM_LIMITS.mostPlayers;
}

export function isPlaying({ phase }: Pick<SharedState, 'phase'>): boolean {
  return phase.kind !== 'lobby' && phase.kind !== 'ended';
}

/** More than half of the others who are here, and never one player alone. */
export function kickVotesNeeded(room: SharedState): number {
  const others = room.players.filter((player) => !player.away).length - 1;
  return Math.max(2, Math.floor(others / 2) + 1);
}

/** Ranks the contestants, and whoever had scored before their connection was lost for good. */
export function rank<P extends Seat & { score: number }>(room: { players: P[]; absent: P[] }): Standing[] {
  const cutOff = room.absent.filter((player) => player.droppedAt !== null && player.score > 0);
  const players = [...contestants(room), ...cutOff].sort((a, b) => b.score - a.score);
  return players.map(({ id, name, score }) => ({
    playerId: id,
    name,
    score,
    rank: 1 + players.findIndex((other) => other.score === score),
  }));
}
