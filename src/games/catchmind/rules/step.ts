import type { ClientMessage, ServerMessage } from '../protocol.ts';
import { showChange } from './chatLog.ts';
import { catchUp, nextDeadline } from './deadlines.ts';
import { applyDrawOp, type DrawOp } from './drawing.ts';
import { changeSettings, endGame, receiveWords, reopenLobby, startGame } from './hosting.ts';
import { findPlayer } from './roster.ts';
import { moveOnIfDone, startDrawing } from './rounds.ts';
import { drop, join, kick, removeSeat, setRole, voteKick } from './seats.ts';
import type { Draft, Effect, Outcome, Player, RoomEvent, RoomState } from './state.ts';
import { say, takeTurnToSpeak } from './talk.ts';

const HOST_ONLY: readonly ClientMessage['type'][] = ['settings', 'words', 'kick', 'start', 'end', 'lobby'];

function reply({ effects }: Draft, player: Player, message: ServerMessage): null {
  effects.push({ type: 'send', playerId: player.id, message });
  return null;
}

function draw(draft: Draft, player: Player, turn: number, op: DrawOp): Outcome {
  const { room } = draft;
  if (room.phase.kind !== 'drawing' || room.phase.drawerId !== player.id || turn !== room.turn) {
    return 'not-your-turn';
  }
  const drawing = applyDrawOp(room.drawing, op);
  if (!drawing) {
    reply(draft, player, { type: 'drawing', turn, drawing: room.drawing });
    return 'drawing-full';
  }
  if (drawing === room.drawing) return null;
  room.drawing = drawing;
  draft.effects.push({ type: 'relay', exceptId: player.id, message: { type: 'draw', turn, op } });
  return null;
}

function choose(draft: Draft, player: Player, index: number): Outcome {
  const { phase } = draft.room;
  if (phase.kind !== 'choosing') return 'wrong-phase';
  if (phase.drawerId !== player.id) return 'not-your-turn';
  const answer = phase.choices[index];
  if (!answer) return 'malformed';
  startDrawing(draft, phase, answer);
  return null;
}

function sendPicture(draft: Draft, player: Player, round: number): Outcome {
  const picture = draft.room.gallery.find((kept) => kept.round === round);
  return picture ? reply(draft, player, { type: 'picture', round, actions: picture.actions }) : 'wrong-phase';
}

function receive(draft: Draft, player: Player, message: ClientMessage): Outcome {
  if (HOST_ONLY.includes(message.type) && draft.room.hostId !== player.id) return 'not-host';
  switch (message.type) {
    case 'draw':
      return draw(draft, player, message.turn, message.op);
    case 'say':
      return say(draft, player, message.text);
    case 'ping':
      return reply(draft, player, { type: 'pong', sentAt: message.sentAt, serverTime: draft.now });
    case 'choose':
      return choose(draft, player, message.index);
    case 'role':
      return setRole(draft, player, message.role);
    case 'vote-kick':
      // A vote is announced in the chat, so it shares the chat's allowance.
      if (!takeTurnToSpeak(player, draft.now)) return 'too-fast';
      return voteKick(draft, player, message.playerId, message.vote);
    case 'picture':
      return sendPicture(draft, player, message.round);
    case 'settings':
      return changeSettings(draft, message.settings);
    case 'words':
      return receiveWords(draft, message);
    case 'kick':
      return kick(draft, message.playerId);
    case 'start':
      return startGame(draft);
    case 'end':
      return endGame(draft);
    case 'lobby':
      return reopenLobby(draft);
  }
}

function apply(draft: Draft, event: RoomEvent): void {
  if (event.type === 'tick') return;
  if (event.type === 'join') return join(draft, event.playerId, event.nickname);
  if (event.type === 'drain') {
    draft.room.closesAt = event.closesAt;
    return showChange(draft);
  }
  const player = findPlayer(draft.room, event.playerId);
  if (!player) return;
  if (event.type === 'message') {
    const reason = receive(draft, player, event.message);
    if (reason) reply(draft, player, { type: 'refused', reason, request: event.message.type });
  } else if (event.type === 'drop') drop(draft, player);
  else removeSeat(draft, player, 'left');
}

/** Nearly every event is a stroke, which changes the drawing and nothing else. */
function isOnlyStroke(state: RoomState, event: RoomEvent, now: number): boolean {
  if (state.closed || event.type !== 'message' || event.message.type !== 'draw') return false;
  return now < (nextDeadline(state)?.at ?? Infinity);
}

/** The whole game: the room after an event at the given time, and what the server must send. */
export function step(
  state: RoomState,
  event: RoomEvent,
  now: number,
): { state: RoomState; effects: Effect[] } {
  const room = { ...state };
  const draft: Draft = { room, now, effects: [] };
  if (isOnlyStroke(state, event, now)) {
    apply(draft, event);
    return { state: room, effects: draft.effects };
  }
  room.players = state.players.map((player) => ({ ...player }));
  catchUp(draft);
  if (!room.closed) {
    apply(draft, event);
    moveOnIfDone(draft);
    catchUp(draft);
  }
  return { state: room, effects: draft.effects };
}
