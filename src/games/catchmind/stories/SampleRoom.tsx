import { useState, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { ClientMessage, ServerMessage } from '../protocol';
import type { RoomView } from '../rules/view';
import { createRoom, type Link, type Room } from '../store';
import { CHAT_LOG, PHASES, sampleView, TIGER, WORD } from './samples';

/** Enough of a server for a story to answer: guess "tiger" to be right. */
function answer(message: ClientMessage, view: RoomView, id: number): ServerMessage | null {
  switch (message.type) {
    case 'say': {
      const right = ['tiger', WORD.text].includes(message.text);
      const verdict = right ? ({ kind: 'correct', points: 35 } as const) : ({ kind: 'wrong' } as const);
      return {
        type: 'chat',
        entry: { id, playerId: view.meId, name: 'Ann', text: message.text, ...verdict },
      };
    }
    case 'choose':
      return { type: 'view', view: { ...view, phase: PHASES.drawing } };
    case 'settings':
      return { type: 'view', view: { ...view, settings: { ...view.settings, ...message.settings } } };
    case 'picture':
      return { type: 'picture', round: message.round, actions: TIGER.actions };
    default:
      return null;
  }
}

function createSampleRoom(view: RoomView, link: Link | undefined): Room {
  const openedAt = performance.now();
  let lastId = CHAT_LOG.length;
  const room: Room = createRoom(
    (message) => {
      const reply = answer(message, room.store.getState().view ?? view, ++lastId);
      if (reply) setTimeout(() => room.receive(reply));
    },
    () => performance.now() - openedAt,
  );
  room.receive({ type: 'welcome', serverTime: 0, view, drawing: TIGER, chat: CHAT_LOG });
  if (link) room.store.setState({ link });
  return room;
}

export interface SampleRoomProps extends Partial<RoomView> {
  link?: Link;
  children(props: { room: Room; view: RoomView }): ReactNode;
}

/** For stories: a room that needs no server. */
export function SampleRoom({ link, children, ...changes }: SampleRoomProps): ReactElement {
  const [room] = useState(() => createSampleRoom(sampleView(changes), link));
  const view = useStore(room.store, (state) => state.view);
  return <>{view && children({ room, view })}</>;
}
