import { generateId, requestFromIPC, subscribeIPC } from '@colyseus/core';
import type { RedisLink } from './redis.ts';

const ANSWER_WITHIN_MS = 3000;
/** Covers the moment between choosing a code and listening under it. */
const CODE_CLAIM_SECONDS = 30;

/** Answers a named request from another process. */
export type Responder = (method: string, args: unknown[]) => unknown;

/**
 * The other processes, reached through Colyseus's calls over Redis channels. A room or a process exists
 * exactly while something listens on its channel. So a killed process leaves nothing stale behind, and
 * a Redis that comes back empty needs no repair.
 */
export class Cluster {
  readonly redis: RedisLink;
  private readonly prefix: string;
  private readonly ownChannel: string;

  constructor(redis: RedisLink) {
    this.redis = redis;
    // Channels ignore the database number, which is how operators keep two sites on one Redis apart.
    this.prefix = `catchmind:${redis.commands.options.db}`;
    this.ownChannel = `${this.prefix}:process:${generateId()}`;
  }

  async serveProcess(respond: Responder): Promise<void> {
    await subscribeIPC(this.redis, this.ownChannel, respond);
  }

  async peers(): Promise<string[]> {
    const channels = await this.redis.channels(`${this.prefix}:process:*`);
    return channels.filter((channel) => channel !== this.ownChannel);
  }

  /** Atomic: of two processes that want one code, one gets it. */
  async claimCode(code: string): Promise<boolean> {
    const key = `${this.prefix}:claim:${code}`;
    const claimed = await this.redis.commands.set(key, '1', 'EX', CODE_CLAIM_SECONDS, 'NX');
    return claimed !== null && (await this.findRoom(code)) === null;
  }

  async serveRoom(code: string, respond: Responder): Promise<void> {
    await subscribeIPC(this.redis, this.roomChannel(code), respond);
  }

  forgetRoom(code: string): void {
    void this.redis.unsubscribe(this.roomChannel(code));
  }

  /** The room's channel, or null if no living process has the room. */
  async findRoom(code: string): Promise<string | null> {
    const channel = this.roomChannel(code);
    const [, listeners] = (await this.redis.commands.pubsub('NUMSUB', channel)) as [string, number];
    return listeners > 0 ? channel : null;
  }

  ask<T>(channel: string, method: string, ...args: unknown[]): Promise<T> {
    return requestFromIPC<T>(this.redis, channel, method, args, ANSWER_WITHIN_MS);
  }

  private roomChannel(code: string): string {
    return `${this.prefix}:room:${code}`;
  }
}
