import { LIMITS } from './limits.ts';
import { automaticRounds } from './settings.ts';
import type { Player, RoomState } from './state.ts';

/** The server's room, or a page's view of it. */
interface Seated<P> {
  players: readonly P[];
}

export function findPlayer<P extends Pick<Player, 'id'>>(room: Seated<P>, id: string | null): P | undefined {
  return room.players.find((player) => player.id === id);
}

export function isConnected(player: Player): boolean {
  return player.droppedAt === null;
}

/** Everyone with a seat, held or occupied, but a host who only watches. */
export function contestants<P extends Pick<Player, 'role'>>(room: Seated<P>): P[] {
  return room.players.filter((player) => player.role !== 'watch');
}

export function isFull(room: RoomState): boolean {
  return contestants(room).length >= LIMITS.mostPlayers;
}

export function isPlaying(room: RoomState): boolean {
  return room.phase.kind !== 'lobby' && room.phase.kind !== 'ended';
}

/** First in the queue of those who draw. Someone away is passed over, and keeps their place. */
export function nextDrawer(room: RoomState): Player | undefined {
  const willing = room.queue
    .flatMap((id) => findPlayer(room, id) ?? [])
    .filter(({ role }) => role === 'play');
  return willing.find((player) => !player.away) ?? willing[0];
}

export function plannedRounds(room: RoomState): number {
  const drawers = room.players.filter((player) => player.role === 'play' && !player.away);
  return room.settings.rounds ?? automaticRounds(drawers.length);
}

export function hasSolved(room: RoomState, id: string): boolean {
  return room.phase.kind === 'drawing' && room.phase.solved.some((gain) => gain.playerId === id);
}

/** The drawer and the solvers of the drawing under way. */
export function wordHolders(room: RoomState): string[] {
  if (room.phase.kind !== 'drawing') return [];
  return [room.phase.drawerId, ...room.phase.solved.map((gain) => gain.playerId)];
}

/** Those the round is waiting for. */
export function stillGuessing(room: RoomState): Player[] {
  const holders = wordHolders(room);
  return contestants(room).filter((player) => !player.away && !holders.includes(player.id));
}

/** More than half of the others who are here, and never one player alone. */
export function kickVotesNeeded(room: RoomState): number {
  const others = room.players.filter((player) => !player.away).length - 1;
  return Math.max(2, Math.floor(others / 2) + 1);
}
