import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { findSeat, SAVED_DATA } from '../../../src/features/rooms/saved';
import { stageSampleRoom, type SampleRoom } from '../../../src/features/rooms/stories/sampleGame';

let staged: SampleRoom;
const state = () => staged.room.store.getState();
const me = () => state().view!.players.find(({ id }) => id === state().view!.meId)!;
const socket = () => staged.rooms.network.sockets.at(-1)!;

/** Moves the page's clock and the room's together. */
async function wait(seconds: number) {
  for (let tenth = 0; tenth < seconds * 2; tenth++) {
    staged.rooms.clock.advance(500);
    await vi.advanceTimersByTimeAsync(500);
  }
}

async function outage(seconds: number) {
  staged.rooms.network.reachable = false;
  socket().cut();
  await wait(seconds);
}

beforeEach(() => void vi.useFakeTimers());

afterEach(() => {
  staged.room.close();
  vi.useRealTimers();
});

test('a dropped socket rejoins as the same player, and the page keeps what it showed meanwhile', async () => {
  staged = await stageSampleRoom();
  const { meId } = state().view!;
  await outage(1);
  expect(state()).toMatchObject({ connection: { status: 'connecting' }, view: { meId } });
  staged.rooms.network.reachable = true;
  await wait(3);
  expect(state()).toMatchObject({ connection: { status: 'connected' }, view: { meId } });
  expect(state().view!.players).toHaveLength(5);
});

test('a socket that goes silent without closing is replaced, and a quiet room is not silence', async () => {
  staged = await stageSampleRoom();
  await wait(30);
  socket().stall();
  await wait(10);
  expect(staged.rooms.network.sockets).toHaveLength(1);
  await wait(8);
  expect([staged.rooms.network.sockets.length, state().connection.status]).toEqual([2, 'connected']);
});

test('a watching owner who is away for three minutes hosts and watches again, though the room is locked', async () => {
  staged = await stageSampleRoom({ viewer: 'projector' });
  staged.room.send({ type: 'settings', settings: { locked: true } });
  await wait(1);
  await outage(180);
  expect(state().connection).toEqual({ status: 'connecting', long: true });
  expect(staged.bots[0].view.hostId).toBe(staged.bots[0].view.meId);
  staged.rooms.network.reachable = true;
  await wait(13);
  expect([state().view!.hostId, me().role]).toEqual([me().id, 'watch']);
});

test('it keeps trying for as long as an empty room is kept, and then says so', async () => {
  staged = await stageSampleRoom();
  await outage(590);
  expect(state().connection.status).toBe('connecting');
  await wait(25);
  expect(state().connection).toEqual({ status: 'closed', problem: 'connection-lost' });
  expect(vi.getTimerCount()).toBe(0);
});

test.each([
  ['kicked', () => staged.bots[0].send({ type: 'kick', playerId: me().id })],
  ['replaced', () => staged.rooms.addBot('Tab', state().view!.code, findSeat(state().view!.code)!.token)],
  ['server-closing', () => staged.rooms.memory.drain(1000)],
])('being %s is final', async (problem, cause) => {
  staged = await stageSampleRoom({ viewer: 'guest' });
  await cause();
  await wait(30);
  expect(state().connection).toEqual({ status: 'closed', problem });
  expect(staged.rooms.network.sockets).toHaveLength(1);
});

test('closing the page keeps the seat and who was muted, and leaving gives it up', async () => {
  staged = await stageSampleRoom({ viewer: 'guest', players: 2 });
  const { code } = state().view!;
  staged.room.mute('pest', true);
  staged.room.close();
  await wait(1);
  expect(staged.bots[0].view.players.map(({ connected }) => connected)).toEqual([true, false]);
  expect(findSeat(code)?.mutedIds).toEqual(['pest']);
  staged.room.connect();
  await wait(1);
  staged.room.leave();
  await wait(1);
  expect([staged.bots[0].view.players.length, findSeat(code)]).toEqual([1, undefined]);
});

test('a seat’s token is never exported, and is cleared with the rest', async () => {
  staged = await stageSampleRoom();
  const { code } = state().view!;
  const exported = await Promise.all(SAVED_DATA.map((part) => part.export()));
  expect(JSON.stringify(exported)).not.toContain(findSeat(code)!.token);
  await Promise.all(SAVED_DATA.map((part) => part.clear()));
  expect(findSeat(code)).toBeUndefined();
});
