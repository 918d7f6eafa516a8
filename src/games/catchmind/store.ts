import { createStore, type StoreApi } from 'zustand';
import { createEmitter, type Emitter } from '../../core/emitter';
import type { Failure } from './connection/api';
import type { ClientMessage, ServerMessage } from './protocol';
import {
  applyDrawOp,
  EMPTY_DRAWING,
  visibleActions,
  type DrawAction,
  type Drawing,
  type DrawOp,
} from './rules/drawing';
import { LIMITS } from './rules/limits';
import type { ChatEntry, RoomView } from './rules/view';

/** Why a player is not in a room. `room-gone`: it was there, and its server no longer has it. */
export type Problem = Failure | 'replaced' | 'room-gone' | 'connection-lost';

export type Link =
  | { status: 'connected' }
  /** `long` once it is more than a hiccup. */
  | { status: 'connecting'; long: boolean }
  | { status: 'closed'; problem: Problem };

export type Refused = Extract<ServerMessage, { type: 'refused' }>;

export interface RoomState {
  link: Link;
  /** Null until the first welcome. It outlives a lost connection, so the page stays as it was. */
  view: RoomView | null;
  chat: readonly ChatEntry[];
  mutedIds: readonly string[];
  /** This game's finished drawings, by round. */
  pictures: Readonly<Record<number, readonly DrawAction[] | undefined>>;
}

/** One player's side of a room, without the network. */
export interface Room {
  store: StoreApi<RoomState>;
  /** The drawing has a store of its own, since it changes with every move of the pen. */
  history: StoreApi<Drawing>;
  /** Each message after the stores took it, for sounds, bubbles and notices. */
  messages: Emitter<ServerMessage>;
  serverNow(): number;
  send(message: ClientMessage): void;
  receive(message: ServerMessage): void;
  /** Shows an op at once, and sends it. */
  draw(op: DrawOp): void;
  mute(playerId: string, muted: boolean): void;
}

export function createRoom(send: Room['send'], serverNow: Room['serverNow']): Room {
  const store = createStore<RoomState>(() => ({
    link: { status: 'connecting', long: false },
    view: null,
    chat: [],
    mutedIds: [],
    pictures: {},
  }));
  const history = createStore<Drawing>(() => EMPTY_DRAWING);
  const messages = createEmitter<ServerMessage>();

  function showView(view: RoomView): void {
    const { view: old, pictures } = store.getState();
    const finished = old?.phase.kind === 'drawing' && view.phase.kind !== 'drawing';
    const newGame = view.phase.kind === 'choosing' && view.round === 1;
    if (finished)
      store.setState({ pictures: { ...pictures, [old.round]: visibleActions(history.getState()) } });
    if (view.turn !== old?.turn) history.setState(EMPTY_DRAWING, true);
    store.setState(newGame ? { view, pictures: {} } : { view });
  }

  function take(message: ServerMessage): void {
    const { view, chat, pictures } = store.getState();
    switch (message.type) {
      case 'welcome':
        history.setState(message.drawing, true);
        return store.setState({
          link: { status: 'connected' },
          view: message.view,
          chat: message.chat,
          pictures: {},
        });
      case 'view':
        return showView(message.view);
      case 'chat':
        return store.setState({ chat: [...chat, message.entry].slice(-LIMITS.chatHistory) });
      case 'draw':
        if (message.turn === view?.turn) history.setState((old) => applyDrawOp(old, message.op) ?? old, true);
        return undefined;
      case 'drawing':
        if (message.turn === view?.turn) history.setState(message.drawing, true);
        return undefined;
      case 'picture':
        return store.setState({ pictures: { ...pictures, [message.round]: message.actions } });
      default:
        return undefined;
    }
  }

  return {
    store,
    history,
    messages,
    serverNow,
    send,
    receive(message) {
      take(message);
      messages.emit(message);
    },
    draw(op) {
      const { view } = store.getState();
      const before = history.getState();
      const after = applyDrawOp(before, op);
      if (!after) messages.emit({ type: 'refused', reason: 'drawing-full', request: 'draw' });
      if (!view || !after || after === before) return;
      history.setState(after, true);
      send({ type: 'draw', turn: view.turn, op });
    },
    mute(playerId, muted) {
      const others = store.getState().mutedIds.filter((id) => id !== playerId);
      store.setState({ mutedIds: muted ? [...others, playerId] : others });
    },
  };
}
