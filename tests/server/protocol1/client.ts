/**
 * A client as someone would write it from the first release's docs/protocol.md, on colyseus.js 0.16.
 * It is frozen: it imports nothing from src/, and if a change to the server breaks it, the change is wrong.
 */
import { EventEmitter, once } from 'node:events';
import { Client, type Room } from 'colyseus.js';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- it knows the messages only as JSON
type Json = any;

const MESSAGES = 'welcome view chat draw drawing picture pong refused'.split(' ');
const NOTES = `joined left kicked new-host drawer-dropped kick-vote round-start round-end hint-category
  hint-letters game-over ended-by-host too-few-players`.split(/\s+/);
const REFUSALS = `malformed too-fast not-host not-your-turn wrong-phase too-few-players no-drawer no-own-words
  too-many-words word-too-long room-name-too-long message-empty message-too-long guess-too-fast
  drawer-cannot-chat profanity drawing-full unknown-player cannot-kick vote-kick-off room-full
  server-closing`.split(/\s+/);
const PHASES = 'lobby choosing drawing reveal ended'.split(' ');
const ROUND_ENDS = 'time all-guessed first-correct drawer-left'.split(' ');

/** New fields are allowed. A new message or code is not, since such a client has no text for it. */
function unknownIn(message: Json): string[] {
  const notes = [message.entry, ...(message.chat ?? [])].flatMap((entry) => entry?.note ?? []);
  const used: [string | undefined, string[]][] = [
    [message.type, MESSAGES],
    [message.reason, REFUSALS],
    [message.view?.phase.kind, PHASES],
    [message.view?.phase.reason, ROUND_ENDS],
    ...notes.map((note): [string, string[]] => [note.code, NOTES]),
    ...notes.map((note): [string, string[]] => [note.reason, ROUND_ENDS]),
  ];
  return used.flatMap(([code, known]) => (code === undefined || known.includes(code) ? [] : code));
}

export async function request(site: string, path: string, body?: object) {
  const post = body && { method: 'POST', body: JSON.stringify({ protocol: 1, ...body }) };
  const response = await fetch(`${site}/api/catchmind${path}`, post);
  return { status: response.status, body: (await response.json()) as Json };
}

export class Protocol1Client {
  view: Json;
  messages: Json[] = [];
  /** Codes that protocol 1 does not have. */
  unknown: string[] = [];
  closeCode: number | null = null;
  private readonly changes = new EventEmitter();

  constructor(
    readonly ticket: Json,
    readonly room: Room,
  ) {
    room.onMessage(0, (bytes: Uint8Array) => {
      const message = JSON.parse(new TextDecoder().decode(bytes));
      this.messages.push(message);
      this.unknown.push(...unknownIn(message));
      this.view = message.view ?? this.view;
      this.changes.emit('change');
    });
    room.onLeave((code) => {
      this.closeCode = code;
      this.changes.emit('change');
    });
  }

  /** `path` is `/rooms` or `/rooms/CODE/seats`. Rejects with the API's error code. */
  static async enter(site: string, path: string, body: object) {
    const { status, body: ticket } = await request(site, path, body);
    if (status !== 200) throw new Error(ticket.error);
    const room = await new Client(`${site}/api/catchmind`).consumeSeatReservation(ticket.reservation);
    const client = new Protocol1Client(ticket, room);
    await client.until(() => client.view);
    return client;
  }

  send(message: object) {
    this.room.sendBytes(0, new TextEncoder().encode(JSON.stringify(message)));
  }

  received(type: string) {
    return this.messages.filter((message) => message.type === type);
  }

  async until(check: () => Json) {
    while (!check()) {
      if (this.closeCode !== null)
        throw new Error(`Closed with ${this.closeCode} while waiting for ${check}`);
      await once(this.changes, 'change');
    }
    return check();
  }

  phase(kind: string) {
    return this.until(() => this.view.phase.kind === kind && this.view.phase);
  }

  /** Resolves once the server has answered all that was sent. */
  settled() {
    const sentAt = this.messages.length;
    this.send({ type: 'ping', sentAt });
    return this.until(() => this.received('pong').find((pong) => pong.sentAt === sentAt));
  }
}
