import { matchMaker, Protocol, Room, type Client, type ClientPrivate } from '@colyseus/core';
import { Table, type TableOptions } from '../table.ts';
import { payloadOf } from './frame.ts';
import { openLine, type Line } from './line.ts';

const ROOM_NAME = 'catchmind';

interface Arrival {
  playerId: string;
  nickname: string;
}

type RoomOptions = Omit<TableOptions, 'onClose'> & { onGone(): void };

/** Joins Colyseus's sockets and seat reservations to a table. It holds no rule of the game. */
export class CatchmindRoom extends Room {
  // The rules hold seats and free empty rooms, and there is no schema state to patch.
  override autoDispose = false;
  override patchRate = 0;
  table!: Table;
  private options!: RoomOptions;
  private readonly seated = new WeakMap<Client, { playerId: string; line: Line }>();

  static async open(options: RoomOptions): Promise<CatchmindRoom> {
    matchMaker.defineRoomType(ROOM_NAME, CatchmindRoom);
    await matchMaker.handleCreateRoom(ROOM_NAME, options);
    return matchMaker.getLocalRoomById(options.code) as CatchmindRoom;
  }

  /** Returns the id with which one socket may connect within the next few seconds. */
  async reserve(arrival: Arrival): Promise<string> {
    return (await matchMaker.reserveSeatFor(this.listing, arrival)).sessionId;
  }

  override onCreate(options: RoomOptions): void {
    this.options = options;
    this.roomId = options.code;
    // Deferred, so that each line is closed with its own code before Colyseus closes what is left.
    this.table = new Table({ ...options, onClose: () => void setImmediate(() => this.shut()) });
  }

  override onJoin(client: Client, { playerId, nickname }: Arrival): void {
    const line = openLine(client);
    this.seated.set(client, { playerId, line });
    this.table.connect(playerId, nickname, line);
  }

  override onLeave(client: Client, consented: boolean): void {
    const seat = this.seated.get(client);
    if (seat) this.table.disconnect(seat.playerId, seat.line, consented);
  }

  override onDispose(): void {
    this.options.onGone();
  }

  /** Without this, Colyseus lets an exception end the process. */
  override onUncaughtException(error: Error, method: string): void {
    this.options.tally.errors++;
    this.options.logger.error({ err: error.cause, method }, 'A room could not handle a connection');
  }

  /** Only the two bare control frames reach Colyseus, whose decoders trust the lengths a client states. */
  protected override _onMessage(client: Client & ClientPrivate, frame: Buffer): void {
    const isControl = frame[0] === Protocol.JOIN_ROOM || frame[0] === Protocol.LEAVE_ROOM;
    if (isControl && frame.length === 1) return super._onMessage(client, frame);
    const seat = this.seated.get(client);
    if (seat) this.table.receive(seat.playerId, seat.line, payloadOf(frame));
  }

  /** Colyseus would keep the room until every unused ticket had expired. */
  private shut(): void {
    Object.values(this.reservedSeatTimeouts).forEach(clearTimeout);
    this.reservedSeats = {};
    void this.disconnect();
  }
}
