import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { requestSeat } from '../../../../src/games/catchmind/connection/api';
import { createSession, type Session } from '../../../../src/games/catchmind/connection/session';
import { openSocket } from '../../../../src/games/catchmind/connection/socket';
import { CLOSE_CODES, type Ticket } from '../../../../src/games/catchmind/protocol';
import { EMPTY_DRAWING } from '../../../../src/games/catchmind/rules/drawing';
import { findSeat, SAVED_DATA } from '../../../../src/games/catchmind/saved';
import { sampleView } from '../../../../src/games/catchmind/stories/samples';

vi.mock('../../../../src/games/catchmind/connection/api', () => ({ requestSeat: vi.fn() }));
vi.mock('../../../../src/games/catchmind/connection/socket', () => ({ openSocket: vi.fn() }));

const CODE = 'K7M3XP';
const ticket = (token: string) => ({ code: CODE, token, address: null }) as Ticket;
const socket = { send: vi.fn(), close: vi.fn() };
const server = () => vi.mocked(openSocket).mock.lastCall![1];
const welcome = () =>
  server().onMessage({
    type: 'welcome',
    serverTime: 0,
    view: sampleView(),
    drawing: EMPTY_DRAWING,
    chat: [],
  });
const link = () => session.room.store.getState().link;
let session: Session;

beforeEach(() => {
  vi.useFakeTimers();
  vi.clearAllMocks();
  vi.mocked(openSocket).mockReturnValue(socket);
  vi.mocked(requestSeat).mockResolvedValue({ ok: true, value: ticket('second') });
  session = createSession({ code: CODE, nickname: 'Ann', token: '', address: null, mutedIds: [] });
  session.connect(ticket('first'));
  welcome();
});

afterEach(() => {
  session.close();
  vi.useRealTimers();
});

test('a dropped socket rejoins with the seat’s token, and the page keeps what it showed', async () => {
  server().onClose(1006);
  expect(link().status).toBe('connecting');
  expect(session.room.store.getState().view).not.toBeNull();
  await vi.advanceTimersByTimeAsync(400);
  expect(requestSeat).toHaveBeenCalledExactlyOnceWith(
    CODE,
    'Ann',
    expect.objectContaining({ token: 'first' }),
  );
  welcome();
  expect([link().status, findSeat(CODE)?.token]).toEqual(['connected', 'second']);
});

test('a socket that goes silent without closing is replaced', async () => {
  await vi.advanceTimersByTimeAsync(12_000);
  expect(link().status).toBe('connected');
  await vi.advanceTimersByTimeAsync(5000);
  expect(openSocket).toHaveBeenCalledTimes(2);
});

test('it keeps trying for as long as the seat is held, and then says so', async () => {
  vi.mocked(requestSeat).mockResolvedValue({ ok: false, failure: 'unreachable' });
  server().onClose(1006);
  await vi.advanceTimersByTimeAsync(59_000);
  expect(link()).toEqual({ status: 'connecting', long: true });
  await vi.advanceTimersByTimeAsync(6000);
  expect(link()).toEqual({ status: 'closed', problem: 'connection-lost' });
  expect(vi.getTimerCount()).toBe(0);
});

test.each([
  [CLOSE_CODES.kicked, 'kicked'],
  [CLOSE_CODES.replaced, 'replaced'],
  [CLOSE_CODES.serverClosing, 'server-closing'],
])('close code %i is final: %s', async (code, problem) => {
  server().onClose(code);
  await vi.advanceTimersByTimeAsync(30_000);
  expect(link()).toEqual({ status: 'closed', problem });
  expect(requestSeat).not.toHaveBeenCalled();
});

test('leaving gives up the seat, while closing the page keeps it and who was muted', () => {
  session.room.mute('pest', true);
  session.close();
  expect(socket.close).toHaveBeenLastCalledWith(false);
  expect(findSeat(CODE)?.mutedIds).toEqual(['pest']);
  session.connect(ticket('again'));
  session.leave();
  expect(socket.close).toHaveBeenLastCalledWith(true);
  expect(findSeat(CODE)).toBeUndefined();
});

test('a seat’s token is never exported, and is cleared with the rest', async () => {
  expect(JSON.stringify(await Promise.all(SAVED_DATA.map((part) => part.export())))).not.toContain('first');
  await Promise.all(SAVED_DATA.map((part) => part.clear()));
  expect(findSeat(CODE)).toBeUndefined();
});
