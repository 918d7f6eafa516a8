import { LIMITS } from './limits.ts';
import type { ChatRecord, Draft } from './state.ts';
import type { PlayerEntry, SystemNote } from './view.ts';

function nextId({ room }: Draft): number {
  return (room.chat.at(-1)?.entry.id ?? 0) + 1;
}

function append({ room, effects }: Draft, record: ChatRecord): void {
  room.chat = [...room.chat.slice(1 - LIMITS.chatHistory), record];
  effects.push({ type: 'chat', record });
}

export function post(draft: Draft, entry: Omit<PlayerEntry, 'id'>, readers: ChatRecord['readers']): void {
  append(draft, { entry: { id: nextId(draft), ...entry }, readers });
}

export function announce(draft: Draft, note: SystemNote): void {
  append(draft, { entry: { id: nextId(draft), kind: 'system', note }, readers: null });
}

/** Asks for every player's view to be sent again. */
export function showChange({ effects }: Draft): void {
  if (!effects.some((effect) => effect.type === 'views')) effects.push({ type: 'views' });
}
