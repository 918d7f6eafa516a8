import { CLOSE_CODES, type ServerMessage, type Ticket } from '../protocol';
import { TIMES } from '../rules/limits';
import { findSeat, forgetSeat, keepSeat, type Seat } from '../saved';
import { createRoom, type Problem, type Room } from '../store';
import { requestSeat, type Failure } from './api';
import { startHeartbeat, type Heartbeat } from './heartbeat';
import { createOutbox } from './outbox';
import { createServerClock } from './serverClock';
import { openSocket, type Socket } from './socket';

const RETRY_MS = { first: 250, longest: 2500 };
/** After this long without a connection, the player is offered a way out. */
const LONG_OUTAGE_MS = 4000;

const PASSING: readonly Failure[] = ['unreachable', 'no-server', 'unavailable', 'too-fast'];

const FINAL_CLOSES: Readonly<Record<number, Problem | undefined>> = {
  [CLOSE_CODES.kicked]: 'kicked',
  [CLOSE_CODES.replaced]: 'replaced',
  [CLOSE_CODES.serverClosing]: 'server-closing',
};

/** A room kept connected for as long as the server holds the seat. */
export interface Session {
  room: Room;
  /** Without a ticket, it asks for one with the seat's token. */
  connect(ticket?: Ticket): void;
  /** Hangs up. The server holds the seat for a while. */
  close(): void;
  /** Gives up the seat for good. */
  leave(): void;
}

export function createSession(firstSeat: Seat): Session {
  const clock = createServerClock(() => performance.now());
  const room = createRoom(
    createOutbox((message) => socket?.send(message)),
    clock.now,
  );
  let seat = firstSeat;
  let socket: Socket | null = null;
  let heartbeat: Heartbeat | undefined;
  /** Ends one try at connecting, with its timer and listeners. */
  let attempt = new AbortController();
  let outage = { tries: 0, waitedMs: 0 };

  function remember(changes: Partial<Seat>): void {
    seat = { ...seat, ...changes };
    keepSeat(seat);
  }

  function hangUp(giveUpSeat = false): void {
    attempt.abort();
    attempt = new AbortController();
    heartbeat?.stop();
    socket?.close(giveUpSeat);
    socket = null;
  }

  function fail(problem: Problem): void {
    hangUp();
    room.store.setState({ link: { status: 'closed', problem } });
  }

  function retry(): void {
    if (outage.waitedMs > TIMES.seatHeldMs) return fail('connection-lost');
    hangUp();
    room.store.setState({ link: { status: 'connecting', long: outage.waitedMs >= LONG_OUTAGE_MS } });
    // A whole class drops together, and should not come back in the same instant.
    const waitMs =
      Math.min(RETRY_MS.first * 2 ** outage.tries++, RETRY_MS.longest) * (0.75 + Math.random() / 2);
    outage.waitedMs += waitMs;
    const timer = setTimeout(rejoin, waitMs);
    attempt.signal.addEventListener('abort', () => clearTimeout(timer));
    return window.addEventListener('online', rejoin, attempt);
  }

  function ping(): void {
    socket?.send({ type: 'ping', sentAt: performance.now() });
  }

  function onMessage(message: ServerMessage): void {
    heartbeat?.heard();
    if (message.type === 'pong') clock.hear(message.serverTime, message.sentAt);
    if (message.type === 'welcome') {
      clock.hear(message.serverTime);
      outage = { tries: 0, waitedMs: 0 };
      ping();
    }
    room.receive(message);
  }

  function onClose(code: number | null): void {
    const problem = code === null ? undefined : FINAL_CLOSES[code];
    if (problem) fail(problem);
    else retry();
  }

  function enter(ticket: Ticket): void {
    remember({ token: ticket.token, address: ticket.address });
    socket = openSocket(ticket, { onMessage, onClose });
    heartbeat = startHeartbeat(ping, retry);
    window.addEventListener('offline', retry, attempt);
    document.addEventListener('visibilitychange', ping, attempt);
  }

  async function rejoin(): Promise<void> {
    hangUp();
    const { signal } = attempt;
    const askedAt = performance.now();
    // Another tab may have been given a newer token.
    seat = findSeat(seat.code) ?? seat;
    const answer = await requestSeat(seat.code, seat.nickname, seat);
    if (signal.aborted) return;
    outage.waitedMs += performance.now() - askedAt;
    if (answer.ok) enter(answer.value);
    else if (PASSING.includes(answer.failure)) retry();
    else fail(answer.failure === 'room-not-found' ? 'room-gone' : answer.failure);
  }

  room.store.setState({ mutedIds: seat.mutedIds });
  room.store.subscribe(
    ({ mutedIds }, old) => mutedIds !== old.mutedIds && remember({ mutedIds: [...mutedIds] }),
  );

  return {
    room,
    connect(ticket) {
      hangUp();
      outage = { tries: 0, waitedMs: 0 };
      room.store.setState({ link: { status: 'connecting', long: false } });
      if (ticket) enter(ticket);
      else void rejoin();
    },
    close: () => hangUp(),
    leave() {
      hangUp(true);
      forgetSeat(seat.code);
    },
  };
}
