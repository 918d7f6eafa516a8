import { expect, test } from 'vitest';
import { decodeClientMessage } from '../../../src/games/catchmind/protocol';

const decode = (json: unknown) => decodeClientMessage(new TextEncoder().encode(JSON.stringify(json)));
const stroke = (turn: unknown, points: unknown) => ({ type: 'draw', turn, op: { op: 'more', points } });

test('a stroke that goes on is taken without the fields that the server does not know', () => {
  const sent = { type: 'draw', turn: 3, note: 'x', op: { op: 'more', points: [0, 1440], note: 'x' } };
  expect(decode(sent)).toEqual(stroke(3, [0, 1440]));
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
  [null],
  [7],
])('%j is malformed', (sent) => expect(decode(sent)).toBeNull());
