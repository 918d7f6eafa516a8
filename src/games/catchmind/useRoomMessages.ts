import { useEffect, useEffectEvent } from 'react';
import type { ServerMessage } from './protocol';
import type { Room } from './store';

export function useRoomMessages(room: Room, listener: (message: ServerMessage) => void): void {
  const hear = useEffectEvent(listener);
  useEffect(() => room.messages.listen((message) => hear(message)), [room]);
}
