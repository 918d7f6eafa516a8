import { Protocol } from '@colyseus/core';
import { CHANNEL, type ServerMessage } from '../../../games/catchmind/protocol.ts';

/** A message encoded once, however many players it goes to. */
export interface Frame {
  /** The whole WebSocket frame. */
  wire: Buffer;
  /** Where Colyseus's part of it starts. */
  headerBytes: number;
}

/** RFC 6455, section 5.2. A length up to 125 fits in the second byte; 126 and 127 say that it follows. */
const WEBSOCKET = { finalBinary: 0x82, longestInline: 125, in16Bits: 126, in64Bits: 127 };
/** Colyseus's code for raw bytes, and the message type. */
const PREFIX_BYTES = 2;

export function frameOf(message: ServerMessage): Frame {
  const json = JSON.stringify(message);
  const length = PREFIX_BYTES + Buffer.byteLength(json);
  const headerBytes = length <= WEBSOCKET.longestInline ? 2 : length <= 0xffff ? 4 : 10;
  const wire = Buffer.allocUnsafe(headerBytes + length);
  wire[0] = WEBSOCKET.finalBinary;
  wire[1] = headerBytes === 2 ? length : headerBytes === 4 ? WEBSOCKET.in16Bits : WEBSOCKET.in64Bits;
  if (headerBytes === 4) wire.writeUInt16BE(length, 2);
  if (headerBytes === 10) wire.writeBigUInt64BE(BigInt(length), 2);
  wire[headerBytes] = Protocol.ROOM_DATA_BYTES;
  wire[headerBytes + 1] = CHANNEL;
  wire.write(json, headerBytes + PREFIX_BYTES);
  return { wire, headerBytes };
}

/** The message in what a client sent, or null if that is of another kind. */
export function payloadOf(data: Buffer): Uint8Array | null {
  return data[0] === Protocol.ROOM_DATA_BYTES && data[1] === CHANNEL ? data.subarray(PREFIX_BYTES) : null;
}
