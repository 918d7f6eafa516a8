/** What passes between a Catchmind page and its server. docs/protocol.md describes the exchange. */
import * as v from 'valibot';
import { CANVAS, type DrawAction, type Drawing, type DrawOp } from './rules/drawing.ts';
import { LIMITS } from './rules/limits.ts';
import { SettingsSchema } from './rules/settings.ts';
import { ROLES, type ChatEntry, type RoomView } from './rules/view.ts';
import type { OwnWord, WordLanguage } from './words/word.ts';

/** Rises only when an older page could no longer play. Both sides ignore fields they do not know. */
export const PROTOCOL_VERSION = 1;
/** Below the site's base path. */
export const API_PATH = 'api/catchmind';
/** The Colyseus message type that carries every message, as bytes. */
export const CHANNEL = 0;
/** A larger frame from a client closes its socket. */
export const MAX_MESSAGE_BYTES = 4096;

export type Refusal =
  | 'malformed'
  | 'too-fast'
  | 'not-host'
  | 'not-your-turn'
  | 'wrong-phase'
  | 'too-few-players'
  | 'no-drawer'
  | 'no-own-words'
  | 'too-many-words'
  | 'word-too-long'
  | 'room-name-too-long'
  | 'message-empty'
  | 'message-too-long'
  | 'guess-too-fast'
  | 'drawer-cannot-chat'
  | 'profanity'
  | 'drawing-full'
  | 'unknown-player'
  | 'cannot-kick'
  | 'vote-kick-off'
  | 'room-full'
  | 'server-closing';

export type JoinRefusal =
  | 'nickname-empty'
  | 'nickname-too-long'
  | 'room-name-too-long'
  | 'profanity'
  | 'room-full'
  | 'room-locked'
  | 'kicked';

/** The body of every HTTP answer but 200 is `{ error: ApiError }`. */
export type ApiError =
  | JoinRefusal
  | 'malformed'
  | 'too-large'
  | 'wrong-version'
  | 'origin-not-allowed'
  | 'room-not-found'
  | 'too-many-rooms'
  | 'too-fast'
  | 'server-full'
  | 'server-closing'
  | 'unavailable';

/** After `flooding`, or a code that is not here, the seat is still held, and the page should join again. */
export const CLOSE_CODES = {
  kicked: 4101,
  replaced: 4102,
  serverClosing: 4103,
  joinRefused: 4104,
  flooding: 4105,
} as const;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const color = v.pipe(count, v.maxValue(CANVAS.colors - 1));
const FURTHEST = { x: CANVAS.width * CANVAS.stepsPerUnit, y: CANVAS.height * CANVAS.stepsPerUnit };

/** One check for the whole batch, because this runs thirty times a second in every room. */
function isPointBatch(input: unknown): input is number[] {
  if (!Array.isArray(input) || input.length % 2 !== 0) return false;
  if (input.length === 0 || input.length > 2 * LIMITS.batchPoints) return false;
  return input.every((n, at) => Number.isInteger(n) && n >= 0 && n <= (at % 2 ? FURTHEST.y : FURTHEST.x));
}

const points = v.custom<number[]>(isPointBatch);

const DrawOpSchema = v.variant('op', [
  v.object({ op: v.literal('more'), points }),
  v.object({
    op: v.literal('start'),
    color,
    width: v.pipe(count, v.minValue(1), v.maxValue(CANVAS.widestStroke)),
    points,
  }),
  v.object({
    op: v.literal('fill'),
    color,
    x: v.pipe(count, v.maxValue(FURTHEST.x)),
    y: v.pipe(count, v.maxValue(FURTHEST.y)),
  }),
  v.object({ op: v.literal('clear') }),
  v.object({ op: v.literal('undo') }),
  v.object({ op: v.literal('redo') }),
]);

const ClientMessageSchema = v.variant('type', [
  v.object({ type: v.literal('draw'), turn: count, op: DrawOpSchema }),
  v.object({ type: v.literal('say'), text: v.string() }),
  v.object({ type: v.literal('ping'), sentAt: v.pipe(v.number(), v.finite()) }),
  v.object({ type: v.literal('choose'), index: count }),
  v.object({ type: v.literal('role'), role: v.picklist(ROLES) }),
  v.object({ type: v.literal('vote-kick'), playerId: v.string(), vote: v.boolean() }),
  v.object({ type: v.literal('picture'), round: count }),
  v.object({ type: v.literal('settings'), settings: v.partial(SettingsSchema) }),
  v.object({ type: v.literal('words'), offset: count, total: count, words: v.array(v.array(v.string())) }),
  v.object({ type: v.literal('kick'), playerId: v.string() }),
  v.object({ type: v.literal('start') }),
  v.object({ type: v.literal('end') }),
  v.object({ type: v.literal('lobby') }),
]);

export type ClientMessage = v.InferOutput<typeof ClientMessageSchema>;

export type ServerMessage =
  /** The first message on every connection. It replaces all that the page held. */
  | { type: 'welcome'; serverTime: number; view: RoomView; drawing: Drawing; chat: ChatEntry[] }
  | { type: 'view'; view: RoomView }
  | { type: 'chat'; entry: ChatEntry }
  | { type: 'draw'; turn: number; op: DrawOp }
  /** The server's drawing, sent to a drawer whose op did not fit. */
  | { type: 'drawing'; turn: number; drawing: Drawing }
  | { type: 'picture'; round: number; actions: readonly DrawAction[] }
  | { type: 'pong'; sentAt: number; serverTime: number }
  | { type: 'refused'; reason: Refusal; request: ClientMessage['type'] | null };

export const JoinRequestSchema = v.object({
  protocol: v.number(),
  nickname: v.string(),
  /** From an earlier ticket. While that seat is held, the new connection takes it over. */
  token: v.optional(v.pipe(v.string(), v.maxLength(64))),
});

export const CreateRequestSchema = v.object({
  protocol: v.number(),
  nickname: v.string(),
  settings: v.optional(v.partial(SettingsSchema)),
});

export type JoinRequest = v.InferOutput<typeof JoinRequestSchema>;
export type CreateRequest = v.InferOutput<typeof CreateRequestSchema>;

export interface Ticket {
  code: string;
  /** The secret that gets this seat back. */
  token: string;
  /** In a cluster, `host[:port][/path]` of the process that owns the room; rejoin there first. */
  address: string | null;
  /** For `consumeSeatReservation` of colyseus.js. */
  reservation: {
    sessionId: string;
    room: { name: string; roomId: string; processId: string; publicAddress?: string };
  };
}

export interface ServerInfo {
  service: 'catchmind';
  protocol: number;
  /** Where others on the network reach this server, for invitations made on a page opened as localhost. */
  inviteOrigin: string | null;
}

export interface RoomSummary {
  code: string;
  name: string;
  /** Empty while nobody is in the room. */
  hostName: string;
  language: WordLanguage;
  players: number;
  playing: boolean;
  full: boolean;
  locked: boolean;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export function encodeMessage(message: ClientMessage | ServerMessage): Uint8Array {
  return encoder.encode(JSON.stringify(message));
}

export function decodeServerMessage(bytes: Uint8Array): ServerMessage {
  return JSON.parse(decoder.decode(bytes)) as ServerMessage;
}

/** The schema's own answer for the commonest message, at a fraction of its cost. Null leaves it to the schema. */
function asStrokeGoingOn(json: unknown): ClientMessage | null {
  const { type, turn, op } = (json ?? {}) as {
    type?: unknown;
    turn: number;
    op?: { op?: unknown; points?: unknown };
  };
  if (type !== 'draw' || op?.op !== 'more' || !Number.isInteger(turn) || turn < 0) return null;
  return isPointBatch(op.points) ? { type, turn, op: { op: 'more', points: op.points } } : null;
}

/** Null for anything but a well-formed message. */
export function decodeClientMessage(bytes: Uint8Array): ClientMessage | null {
  try {
    const json: unknown = JSON.parse(decoder.decode(bytes));
    return asStrokeGoingOn(json) ?? v.parse(ClientMessageSchema, json, { abortEarly: true });
  } catch {
    return null;
  }
}

/** Leaves room for the other fields and the frame's header. */
const WORD_BYTES_PER_MESSAGE = MAX_MESSAGE_BYTES - 128;

/** Cuts a list into messages that fit. The room takes it when the last arrives; an empty list clears it. */
export function ownWordMessages(list: readonly OwnWord[]): ClientMessage[] {
  let part = { type: 'words' as const, offset: 0, total: list.length, words: [] as OwnWord[] };
  const parts = [part];
  let bytes = 0;
  list.forEach((word, offset) => {
    const size = encoder.encode(JSON.stringify(word)).length + 1;
    if (bytes + size > WORD_BYTES_PER_MESSAGE) {
      part = { ...part, offset, words: [] };
      parts.push(part);
      bytes = 0;
    }
    part.words.push(word);
    bytes += size;
  });
  return parts;
}
