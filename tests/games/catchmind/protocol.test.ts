import { expect, test } from 'vitest';
import { CATCHMIND } from '../../../src/games/catchmind/rules/game';
import { decodeClientMessage } from '../../../src/rooms/encoding';

const decode = (json: unknown) =>
  decodeClientMessage(CATCHMIND, new TextEncoder().encode(JSON.stringify(json)));
const stroke = (turn: unknown, points: unknown) => ({ type: 'draw', turn, op: { op: 'more', points } });

test('a stroke that goes on is taken without the fields that the server does not know', () => {
  const sent = { type: 'draw', turn: 3, note: 'x', op: { op: 'more', points: [0, 1440], note: 'x' } };
  expect(decode(sent)).toEqual({ message: stroke(3, [0, 1440]) });
});

test.each([
  [stroke(-1, [1, 2])],
  [stroke(1.5, [1, 2])],
  [stroke('1', [1, 2])],
  [stroke(1, [1])],
  [stroke(1, [])],
  [stroke(1, [1, 1441])],
  [stroke(1, ['1', 2])],
  [{ type: 'draw', turn: 1, op: null }],
  [{ ...stroke(1, [1, 2]), seq: -1 }],
  [null],
  [7],
])('%j is malformed', (sent) => expect(decode(sent)).toBeNull());
