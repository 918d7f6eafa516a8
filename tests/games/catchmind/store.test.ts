import { expect, test, vi } from 'vitest';
import { applyDrawOp, EMPTY_DRAWING, type DrawOp } from '../../../src/games/catchmind/rules/drawing';
import { createRoom } from '../../../src/games/catchmind/store';
import { PHASES, sampleView } from '../../../src/games/catchmind/stories/samples';

const DOT: DrawOp = { op: 'start', color: 3, width: 5, points: [4, 4] };
const view = sampleView({ phase: PHASES.drawing });

function roomWith(drawing = EMPTY_DRAWING) {
  const send = vi.fn();
  const room = createRoom(send, () => 0);
  room.receive({ type: 'welcome', serverTime: 0, view, drawing, chat: [] });
  return { room, send };
}

test('a stroke shows at once, and is sent for this turn', () => {
  const { room, send } = roomWith();
  room.draw(DOT);
  room.draw({ op: 'redo' });
  expect(room.history.getState().actions).toHaveLength(1);
  expect(send).toHaveBeenCalledExactlyOnceWith({ type: 'draw', turn: view.turn, op: DOT });
});

test('a full drawing refuses more without asking the server', () => {
  const { room, send } = roomWith(applyDrawOp(EMPTY_DRAWING, { ...DOT, points: Array(100_000).fill(0) })!);
  const heard = vi.fn();
  room.messages.listen(heard);
  room.draw(DOT);
  expect(heard).toHaveBeenCalledWith(expect.objectContaining({ reason: 'drawing-full' }));
  expect(send).not.toHaveBeenCalled();
});

test('a new turn starts blank, ignores the old one’s strokes and keeps its picture until the next game', () => {
  const { room } = roomWith();
  room.receive({ type: 'draw', turn: view.turn, op: DOT });
  room.receive({ type: 'view', view: { ...view, phase: PHASES.reveal } });
  room.receive({
    type: 'view',
    view: { ...view, phase: PHASES.waiting, turn: view.turn + 1, round: view.round + 1 },
  });
  room.receive({ type: 'draw', turn: view.turn, op: DOT });
  expect(room.history.getState()).toEqual(EMPTY_DRAWING);
  expect(room.store.getState().pictures[view.round]).toHaveLength(1);
  room.receive({ type: 'view', view: { ...view, phase: PHASES.waiting, turn: view.turn + 2, round: 1 } });
  expect(room.store.getState().pictures).toEqual({});
});
