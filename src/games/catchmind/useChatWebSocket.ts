import { useEffect, useState } from 'react';
import { takeHandedOver } from './connection/handOver';
import { createSession, type Session } from './connection/session';
import type { Seat } from './saved';

interface Shared {
  session: Session;
  connected: boolean;
  closing?: ReturnType<typeof setTimeout>;
}

/** By room code. The lobby and the play page are two routes, and one connection must last across them. */
const sessions = new Map<string, Shared>();

function share(seat: Seat): Shared {
  const shared = sessions.get(seat.code) ?? { session: createSession(seat), connected: false };
  sessions.set(seat.code, shared);
  return shared;
}

function hold(code: string, shared: Shared): () => void {
  clearTimeout(shared.closing);
  if (!shared.connected) {
    shared.connected = true;
    shared.session.connect(takeHandedOver(code));
  }
  return () => {
    shared.closing = setTimeout(() => {
      shared.connected = false;
      shared.session.close();
      sessions.delete(code);
    });
  };
}

/** Keeps a seat connected while the caller is mounted: chat, strokes and the game all share its one socket. */
export function useChatWebSocket(seat: Seat): Session {
  const [shared] = useState(() => share(seat));
  useEffect(() => hold(seat.code, shared), [seat.code, shared]);
  return shared.session;
}
