/** What a teacher needs of a game: pausing it, skipping a round and removing a drawing. */
import { isPlaying } from '../../../rooms/roster.ts';
import { showChange } from '../../../rooms/state.ts';
import { announce, broadcast } from './chatLog.ts';
import { EMPTY_DRAWING } from './drawing.ts';
import { endRound } from './rounds.ts';
import type { Draft, HandlerResult } from './state.ts';

/** The round goes on where it was, so its hints and points are those of a round without the pause. */
function resume(draft: Draft): void {
  const { room, now } = draft;
  const { phase, pausedAt } = room;
  if (pausedAt === null || !('endsAt' in phase)) return;
  const pauseMs = now - pausedAt;
  room.pausedAt = null;
  room.phase = { ...phase, endsAt: phase.endsAt + pauseMs };
  if (room.phase.kind === 'drawing') room.phase.startedAt += pauseMs;
  announce(draft, { code: 'resumed' });
}

export function setPaused(draft: Draft, paused: boolean): HandlerResult {
  const { room } = draft;
  if (!isPlaying(room)) return 'wrong-phase';
  if (!paused) resume(draft);
  else if (room.pausedAt === null) {
    room.pausedAt = draft.now;
    announce(draft, { code: 'paused' });
  }
  showChange(draft);
  return null;
}

function wipeCanvas(draft: Draft): void {
  draft.room.drawing = EMPTY_DRAWING;
  broadcast(draft, { type: 'drawing', turn: draft.room.turn, drawing: EMPTY_DRAWING });
}

/**
 * The drawing may be why the round was skipped, so it is wiped and left out of the gallery. Points already won stay.
 */
export function skipRound(draft: Draft, turn: number): HandlerResult {
  const { room } = draft;
  if (turn !== room.turn) return 'too-late';
  if (room.phase.kind !== 'choosing' && room.phase.kind !== 'drawing') return null;
  room.pausedAt = null;
  wipeCanvas(draft);
  endRound(draft, room.phase, 'skipped');
  return null;
}

export function removePicture(draft: Draft, gameNumber: number, round: number): HandlerResult {
  const { room } = draft;
  if (room.results?.gameNumber !== gameNumber) return 'too-late';
  const gallery = room.results.gallery.filter((picture) => picture.round !== round);
  room.results = { ...room.results, gallery };
  if (room.phase.kind === 'ended' && round === room.round) wipeCanvas(draft);
  showChange(draft);
  return null;
}
