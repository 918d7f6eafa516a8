import type { RoomGame } from './game.ts';
import { ROOM_LIMITS, ROOM_TIMES } from './limits.ts';
import { contestants, isPlaying } from './roster.ts';
import { removeSeat } from './seats.ts';
import { showChange, type Draft, type Seat, type SharedState } from './state.ts';

type Deadline = { at: number; kind: 'game' | 'close' } | { at: number; kind: 'seat'; player: Seat };

function closingTime(room: SharedState): number {
  const { closesAt, emptySince, phase } = room;
  if (closesAt === null) return (emptySince ?? Infinity) + ROOM_TIMES.emptyRoomMs;
  if (phase.endedAt !== undefined) return Math.min(closesAt, phase.endedAt + ROOM_TIMES.farewellMs);
  return isPlaying(room) ? closesAt : 0;
}

/**
 * The room's next timed event, at Infinity if there is none. If the game's is due at the same time, that comes first.
 */
export function nextDeadline(game: RoomGame, room: SharedState): Deadline {
  if (room.closed) return { at: Infinity, kind: 'close' };
  let first: Deadline = { at: game.nextDeadline(room) ?? Infinity, kind: 'game' };
  const closesAt = closingTime(room);
  if (closesAt < first.at) first = { at: closesAt, kind: 'close' };
  for (const player of room.players) {
    const at = (player.droppedAt ?? Infinity) + (player.away ? ROOM_TIMES.seatHeldMs : ROOM_TIMES.graceMs);
    if (at < first.at) first = { at, kind: 'seat', player };
  }
  return first;
}

function meet(game: RoomGame, draft: Draft, deadline: Deadline): void {
  if (deadline.kind === 'game') game.meetDeadline(draft);
  else if (deadline.kind !== 'seat') {
    if (isPlaying(draft.room)) game.stop(draft, 'game-over');
    draft.room.closed = true;
    draft.effects.push({ type: 'close' });
  } else if (deadline.player.away) removeSeat(game, draft, deadline.player, 'left');
  else {
    deadline.player.away = true;
    showChange(draft);
  }
}

export function moveOn(game: RoomGame, draft: Draft): void {
  if (!isPlaying(draft.room)) return;
  if (contestants(draft.room).length < ROOM_LIMITS.fewestPlayers) game.stop(draft, 'too-few-players');
  else game.moveOn(draft);
}

/** Handles every deadline up to now as if at its exact time, so that a late timer changes nothing. */
export function catchUp(game: RoomGame, draft: Draft): void {
  for (let due = nextDeadline(game, draft.room); due.at <= draft.now; due = nextDeadline(game, draft.room)) {
    const then = { ...draft, now: due.at };
    meet(game, then, due);
    moveOn(game, then);
  }
}
