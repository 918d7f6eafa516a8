/** The only way out of a room's state: whatever a player is sent about it is built here. */
import type { RoomSummary, ServerMessage } from '../protocol.ts';
import type { Answer } from '../words/answer.ts';
import { hintCells } from '../words/hints.ts';
import { isProfane } from '../words/profanity.ts';
import * as roster from './roster.ts';
import type { ChatRecord, RoomState } from './state.ts';
import type { ChatEntry, PhaseView, RoomView, ShownWord } from './view.ts';

function shown({ text, meaning }: Answer): ShownWord {
  return { text, meaning };
}

function phaseFor(room: RoomState, viewerId: string): PhaseView {
  const { phase } = room;
  if (phase.kind === 'lobby') return { kind: 'lobby' };
  if (phase.kind === 'ended') {
    const gallery = room.gallery.map(({ round, word, drawerName }) => ({ round, word, drawerName }));
    return { kind: 'ended', ranking: [...phase.ranking], gallery };
  }
  const { drawerId, endsAt } = phase;
  switch (phase.kind) {
    case 'choosing':
      return {
        kind: 'choosing',
        drawerId,
        endsAt,
        choices: drawerId === viewerId ? phase.choices.map(shown) : null,
      };
    case 'drawing': {
      const cells = hintCells(phase.answer.text, phase.hintPlan.slice(0, phase.hintsOpen));
      const hint = { cells, category: phase.categoryShown ? phase.answer.category : null };
      const word = roster.wordHolders(room).includes(viewerId) ? shown(phase.answer) : null;
      return { kind: 'drawing', drawerId, endsAt, word, hint };
    }
    case 'reveal':
      return {
        kind: 'reveal',
        drawerId,
        endsAt,
        word: phase.answer && shown(phase.answer),
        reason: phase.reason,
        gains: [...phase.gains],
        nextDrawerId: room.round < room.totalRounds ? (roster.nextDrawer(room)?.id ?? null) : null,
      };
  }
}

export function viewFor(room: RoomState, viewerId: string): RoomView {
  return {
    code: room.code,
    meId: viewerId,
    hostId: room.hostId ?? viewerId,
    players: room.players.map((player) => ({
      id: player.id,
      name: player.name,
      role: player.role,
      connected: roster.isConnected(player),
      score: player.score,
      solved: roster.hasSolved(room, player.id),
      kickVotes: player.kickVoters.length,
      votedByMe: player.kickVoters.includes(viewerId),
    })),
    settings: room.settings,
    ownWordCount: room.ownWords.length,
    round: room.round,
    totalRounds: room.phase.kind === 'lobby' ? roster.plannedRounds(room) : room.totalRounds,
    turn: room.turn,
    kickVotesNeeded: roster.kickVotesNeeded(room),
    closesAt: room.closesAt,
    phase: phaseFor(room, viewerId),
  };
}

/** A chat entry as one player may see it: whole, without its text, or not at all. */
export function entryFor({ entry, readers }: ChatRecord, viewerId: string): ChatEntry | null {
  if (entry.kind === 'system' || !readers || readers.includes(viewerId)) return entry;
  if (entry.solversOnly) return null;
  return entry.near ? { ...entry, text: null, near: 'close' } : { ...entry, text: null };
}

export function welcomeFor(room: RoomState, viewerId: string, now: number): ServerMessage {
  const chat = room.chat.flatMap((record) => entryFor(record, viewerId) ?? []);
  return { type: 'welcome', serverTime: now, view: viewFor(room, viewerId), drawing: room.drawing, chat };
}

/** What anyone who has the code, or reads the list of rooms, may know. */
export function summaryOf(room: RoomState): RoomSummary {
  const hostName = roster.findPlayer(room, room.hostId)?.name ?? '';
  return {
    code: room.code,
    name: room.settings.name,
    hostName: !room.settings.profanityFilter && isProfane(hostName) ? '' : hostName,
    language: room.settings.language,
    players: roster.contestants(room).length,
    playing: roster.isPlaying(room),
    full: roster.isFull(room),
    locked: room.settings.locked,
  };
}
