import { expect, test, vi } from 'vitest';
import { delivered } from '../../../src/features/rooms/stories/memoryRooms';
import { BATCH_MS, createOutbox } from '../../../src/games/catchmind/outbox';
import type { ClientMessage } from '../../../src/games/catchmind/protocol';
import { applyDrawOp, EMPTY_DRAWING, type DrawOp } from '../../../src/games/catchmind/rules/drawing';
import { openRoom } from './support/showRoom';

const dot = (x: number): DrawOp => ({ op: 'start', color: 3, width: 5, points: [x, 4] });
const drawing = () => openRoom({ scene: 'drawing', idle: true });

test('strokes made on a stalled connection never leave the canvas, and reach the room once', async () => {
  const { room, socket, wait, view, rooms } = await drawing();
  for (const x of [1, 2, 3]) room.draw(dot(x));
  await delivered();
  socket().stall();
  for (const x of [4, 5, 6]) room.draw(dot(x));
  const counts: number[] = [];
  room.history.subscribe(({ actions }) => counts.push(actions.length));
  socket().cut();
  await delivered();
  room.draw(dot(7));
  room.draw({ op: 'more', points: [8, 8] });
  await wait(1000);
  expect(counts).toEqual([7, 7]);

  // The room's own copy comes with the next welcome.
  const mine = room.history.getState();
  await wait(5000);
  room.history.setState(EMPTY_DRAWING, true);
  room.connect();
  await wait(500);
  expect(room.history.getState()).toEqual(mine);
  expect([rooms.network.sockets.length, view().phase.kind]).toEqual([3, 'drawing']);
});

test('points still waiting for their batch survive a welcome', async () => {
  const { room } = await drawing();
  room.draw(dot(1));
  room.connect();
  room.draw({ op: 'more', points: [8, 8] });
  await delivered();
  expect(room.store.getState().connection.status).toBe('connected');
  expect(room.history.getState().points).toBe(2);
});

test('the stroke under way when time runs out raises no notice, but those of an outage do', async () => {
  const { room, socket, wait, rooms } = await drawing();
  const notices = vi.fn();
  room.refusals.listen(notices);
  rooms.clock.advance(60_000);
  room.draw(dot(1));
  await delivered();
  expect(notices).not.toHaveBeenCalled();
  socket().stall();
  room.draw(dot(2));
  socket().cut();
  await wait(1000);
  expect(notices).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ reason: 'too-late' }));
});

test('a full drawing refuses more without asking the server', async () => {
  const { room } = await drawing();
  const full = applyDrawOp(EMPTY_DRAWING, {
    op: 'start',
    color: 3,
    width: 5,
    points: Array(100_000).fill(0),
  })!;
  room.history.setState(full, true);
  const notices = vi.fn();
  room.refusals.listen(notices);
  room.draw(dot(1));
  expect(notices).toHaveBeenCalledWith(expect.objectContaining({ reason: 'drawing-full' }));
  expect(room.history.getState()).toBe(full);
});

test('a new turn starts blank, and the page keeps the drawings that it saw for the results', async () => {
  const { room, wait } = await drawing();
  room.draw(dot(1));
  await wait(64_000);
  expect(room.history.getState()).toEqual(EMPTY_DRAWING);
  room.send({ type: 'end' });
  await delivered();
  expect(room.pictures.getState()).toEqual({ 1: [{ kind: 'stroke', color: 3, width: 5, points: [1, 4] }] });
  room.send({ type: 'start' });
  await delivered();
  expect(room.pictures.getState()[1]).toHaveLength(1);
  room.send({ type: 'end' });
  await delivered();
  expect(room.pictures.getState()).toEqual({});
});

test('points travel in batches that fit, and nothing overtakes them', () => {
  vi.useFakeTimers();
  const sent: ClientMessage[] = [];
  const { send } = createOutbox((message) => sent.push(message));
  const more = () => send({ type: 'draw', turn: 1, op: { op: 'more', points: [1, 2] } });
  const sizes = () =>
    sent.map((message) =>
      message.type === 'draw' && 'points' in message.op ? message.op.points.length / 2 : 'undo',
    );
  for (let count = 0; count < 250; count++) more();
  expect(sent).toEqual([]);
  vi.advanceTimersByTime(BATCH_MS);
  more();
  send({ type: 'draw', turn: 1, op: { op: 'undo' } });
  expect(sizes()).toEqual([200, 50, 1, 'undo']);
  vi.useRealTimers();
});
