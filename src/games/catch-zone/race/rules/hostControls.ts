import { showChange } from '../../../../rooms/state.ts';
import { stepAt } from './fall.ts';
import { awaitLastMoves, countDown, RACE_TIMES } from './rounds.ts';
import type { Draft, HandlerResult, RaceState } from './state.ts';

function isFalling({ phase }: RaceState): boolean {
  return phase.kind === 'countdown' || phase.kind === 'racing';
}

function holdFall({ room, now }: Draft): void {
  room.fall &&= { ...room.fall, fromStep: Math.floor(stepAt(room.fall, now)), startsAt: null };
}

export function setPaused(draft: Draft, paused: boolean): HandlerResult {
  const { room, now } = draft;
  const { phase, fall, pausedAt } = room;
  if (!fall || !('endsAt' in phase)) return 'wrong-phase';
  if (paused === (pausedAt !== null)) return null;
  if (pausedAt === null) {
    room.pausedAt = now;
    if (isFalling(room)) holdFall(draft);
  } else if (isFalling(room)) countDown(draft, fall, RACE_TIMES.resumeMs);
  else {
    room.pausedAt = null;
    room.phase = { ...phase, endsAt: phase.endsAt + now - pausedAt };
  }
  showChange(draft);
  return null;
}

/** The fall stops where it is, and the points won so far stay. */
export function skipRound(draft: Draft, turn: number): HandlerResult {
  if (turn !== draft.room.fall?.turn) return 'too-late';
  if (!isFalling(draft.room)) return null;
  holdFall(draft);
  awaitLastMoves(draft);
  return null;
}
