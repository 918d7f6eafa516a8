import { hintCells } from '../words/hints.ts';
import { announce, showChange } from './chatLog.ts';
import { TIMES } from './limits.ts';
import { findPlayer, isPlaying } from './roster.ts';
import { endRound, moveOnIfDone, nextRound, startDrawing, stopGame } from './rounds.ts';
import { removeSeat } from './seats.ts';
import type { Draft, DrawingPhase, RoomState } from './state.ts';

/** Shares of the round that have passed when the category, and the first letter, are given. */
const HINT_SHARES = { category: 0.25, letters: 0.5 };
/** While the server shuts down, a finished game stays this long, for the pages to fetch its pictures. */
const FAREWELL_MS = 5000;

type Deadline =
  | { at: number; kind: 'phase' | 'category' | 'letter' | 'close' }
  | { at: number; kind: 'away' | 'seat'; playerId: string };

function hintDeadline(phase: DrawingPhase): Deadline | null {
  const at = (share: number): number =>
    phase.startedAt + Math.round((phase.endsAt - phase.startedAt) * share);
  if (phase.answer.category && !phase.categoryShown)
    return { at: at(HINT_SHARES.category), kind: 'category' };
  if (phase.hintsOpen >= phase.hintPlan.length) return null;
  const progress = phase.hintsOpen / phase.hintPlan.length;
  return { at: at(HINT_SHARES.letters + (1 - HINT_SHARES.letters) * progress), kind: 'letter' };
}

function closingTime(room: RoomState): number | null {
  if (room.closesAt === null) return room.emptySince === null ? null : room.emptySince + TIMES.emptyRoomMs;
  if (room.phase.kind === 'ended') return Math.min(room.closesAt, room.phase.endedAt + FAREWELL_MS);
  return isPlaying(room) ? room.closesAt : 0;
}

/** The next thing that happens by itself. Of two at one moment, the one listed first. */
export function nextDeadline(room: RoomState): Deadline | null {
  if (room.closed) return null;
  const { phase } = room;
  const closesAt = closingTime(room);
  const deadlines: (Deadline | null)[] = [
    'endsAt' in phase ? { at: phase.endsAt, kind: 'phase' } : null,
    phase.kind === 'drawing' ? hintDeadline(phase) : null,
    closesAt === null ? null : { at: closesAt, kind: 'close' },
  ];
  for (const { id, droppedAt, away } of room.players) {
    if (droppedAt === null) continue;
    const at = droppedAt + (away ? TIMES.seatHeldMs : TIMES.graceMs);
    deadlines.push({ at, kind: away ? 'seat' : 'away', playerId: id });
  }
  return deadlines.reduce((first, next) => (next && (!first || next.at < first.at) ? next : first));
}

function endPhase(draft: Draft): void {
  const { phase } = draft.room;
  if (phase.kind === 'drawing') endRound(draft, phase, 'time');
  else if (phase.kind === 'choosing' && phase.choices[0]) startDrawing(draft, phase, phase.choices[0]);
  else nextRound(draft);
}

function giveHint(draft: Draft, kind: 'category' | 'letter'): void {
  const { phase } = draft.room;
  if (phase.kind !== 'drawing') return;
  const { answer, hintPlan } = phase;
  if (kind === 'category' && answer.category) {
    draft.room.phase = { ...phase, categoryShown: true };
    announce(draft, { code: 'hint-category', category: answer.category });
  } else {
    const hintsOpen = phase.hintsOpen + 1;
    draft.room.phase = { ...phase, hintsOpen };
    announce(draft, { code: 'hint-letters', cells: hintCells(answer.text, hintPlan.slice(0, hintsOpen)) });
  }
  showChange(draft);
}

function meet(draft: Draft, deadline: Deadline): void {
  const player = 'playerId' in deadline ? findPlayer(draft.room, deadline.playerId) : undefined;
  if (deadline.kind === 'phase') endPhase(draft);
  else if (deadline.kind === 'category' || deadline.kind === 'letter') giveHint(draft, deadline.kind);
  else if (player && deadline.kind === 'seat') removeSeat(draft, player, 'left');
  else if (player) {
    player.away = true;
    showChange(draft);
  } else {
    if (isPlaying(draft.room)) stopGame(draft, 'game-over');
    draft.room.closed = true;
    draft.effects.push({ type: 'close' });
  }
}

/** Meets every deadline up to now at its own time, so that a late timer changes nothing. */
export function catchUp(draft: Draft): void {
  for (let due = nextDeadline(draft.room); due && due.at <= draft.now; due = nextDeadline(draft.room)) {
    const then = { ...draft, now: due.at };
    meet(then, due);
    moveOnIfDone(then);
  }
}
