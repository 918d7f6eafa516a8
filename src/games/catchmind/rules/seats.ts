import type { SeatChange } from '../../../rooms/game.ts';
import { isPlaying } from '../../../rooms/roster.ts';
import { announce } from './chatLog.ts';
import { endRound } from './rounds.ts';
import type { Draft, HandlerResult, Player, CatchmindState } from './state.ts';
import { forgetIncomingWords } from './wordList.ts';

export function refuseRole(room: CatchmindState, player: Player, role: string): HandlerResult {
  const othersDraw = room.players.some((other) => other !== player && other.role === 'play');
  return role === 'guess' && player.role === 'play' && isPlaying(room) && !othersDraw ? 'no-drawer' : null;
}

export function onSeatChange(draft: Draft, player: Player, change: SeatChange): void {
  const { room } = draft;
  const { phase } = room;
  const hasTurn = (phase.kind === 'choosing' || phase.kind === 'drawing') && phase.drawerId === player.id;
  if ('name' in change) announce(draft, change);
  switch (change.code) {
    case 'joined':
    case 'back':
      if (!room.queue.includes(player.id)) room.queue = [...room.queue, player.id];
      break;
    case 'dropped':
      if (hasTurn) announce(draft, { code: 'drawer-dropped', name: player.name });
      break;
    case 'left':
    case 'kicked':
      if (hasTurn) endRound(draft, phase, 'drawer-left');
      room.queue = room.queue.filter((id) => id !== player.id);
      break;
    case 'new-host':
      forgetIncomingWords(room);
      break;
    case 'emptied':
      // The room is empty, and the next people to join should not read the old chat.
      room.chat = [];
      forgetIncomingWords(room);
  }
}
