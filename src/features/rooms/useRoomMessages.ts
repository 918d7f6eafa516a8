import { useEffect, useEffectEvent } from 'react';
import type { Emitter } from '../../core/emitter';

/** Calls `listener` with each message that a room gets while the caller is mounted. */
export function useRoomMessages<Message>(
  room: { messages: Pick<Emitter<Message>, 'listen'> },
  listener: (message: Message) => void,
): void {
  const hear = useEffectEvent(listener);
  useEffect(() => room.messages.listen((message) => hear(message)), [room]);
}
