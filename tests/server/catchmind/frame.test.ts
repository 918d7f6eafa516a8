import { expect, test } from 'vitest';
import { Sender } from 'ws';
import { frameOf, payloadOf } from '../../../src/server/catchmind/colyseus/frame.ts';

test.each([125, 126, 65_535, 65_536])('a frame of %i bytes is the one that ws would build', (bytes) => {
  const around = JSON.stringify({ text: '' }).length + 2;
  const message = { text: `호${'x'.repeat(bytes - around - 3)}` };
  const { wire, headerBytes } = frameOf(message as never);
  const data = wire.subarray(headerBytes);

  expect(data).toHaveLength(bytes);
  expect(wire.equals(Buffer.concat(Sender.frame(data, { fin: true, opcode: 2 })))).toBe(true);
  expect(JSON.parse(String(payloadOf(data)))).toEqual(message);
});
