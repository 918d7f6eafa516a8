import { useEffect } from 'react';
import type { RoomState } from '../../features/rooms/room';
import { playSound, type Sound } from '../../platform/audio/sound';
import type { ChatEntry, RoomView } from './rules/view';
import { SOUNDS } from './sounds';
import type { CatchmindRoom } from './store';
import { useRoomMessages } from '../../features/rooms/useRoomMessages';

/** In a larger room, other players' wrong guesses would be one long rattle. */
const QUIET_FROM_PLAYERS = 9;

function phaseSound({ phase, meId }: RoomView): Sound | null {
  if (phase.kind === 'choosing') return phase.drawerId === meId ? SOUNDS.yourTurn : null;
  return { lobby: null, drawing: SOUNDS.roundStart, reveal: SOUNDS.roundEnd, ended: SOUNDS.gameEnd }[
    phase.kind
  ];
}

function chatSound(entry: ChatEntry, { view, mutedIds }: RoomState<RoomView>): Sound | null {
  if (!view) return null;
  if (entry.kind === 'system') return entry.note.code === 'joined' && view.round === 0 ? SOUNDS.joined : null;
  const mine = entry.playerId === view.meId;
  if (entry.kind === 'correct') return mine ? SOUNDS.youSolved : SOUNDS.otherSolved;
  if (mine && entry.near) return SOUNDS.close;
  const heard = mine || (view.players.length < QUIET_FROM_PLAYERS && !mutedIds.includes(entry.playerId));
  return entry.kind === 'wrong' && heard ? SOUNDS.guess : null;
}

function play(sound: Sound | null): void {
  if (sound) playSound(sound);
}

export function useRoomSounds(room: CatchmindRoom): void {
  useRoomMessages(room, (message) => {
    if (message.type === 'chat') play(chatSound(message.entry, room.store.getState()));
  });
  useEffect(
    () =>
      room.store.subscribe(({ view }, { view: old }) => {
        if (view && old && view.phase.kind !== old.phase.kind) play(phaseSound(view));
      }),
    [room],
  );
}
