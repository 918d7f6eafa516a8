import { RedisPresence } from '@colyseus/redis-presence';
import type { Redis, RedisOptions } from 'ioredis';
import type { Logger } from 'pino';

const TIMEOUTS_MS = { connect: 4000, command: 3000, reconnect: 500, heartbeat: 2000 };

function connectionOptions(url: URL): RedisOptions {
  return {
    host: url.hostname.replace(/^\[|\]$/g, ''),
    port: Number(url.port || 6379),
    username: decodeURIComponent(url.username) || undefined,
    password: decodeURIComponent(url.password) || undefined,
    db: Number(url.pathname.slice(1)) || 0,
    tls: url.protocol === 'rediss:' ? {} : undefined,
    lazyConnect: true,
    connectTimeout: TIMEOUTS_MS.connect,
    commandTimeout: TIMEOUTS_MS.command,
    retryStrategy: () => TIMEOUTS_MS.reconnect,
    // Nothing waits for Redis to come back: a command fails at once, and subscriptions are made anew.
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    autoResubscribe: false,
  };
}

/**
 * Colyseus's Redis presence, made to outlast an outage. Colyseus does not handle the failure of what
 * it publishes or subscribes to, and an unhandled rejection would end every game in the process.
 */
export class RedisLink extends RedisPresence {
  private heartbeat?: NodeJS.Timeout;

  static async connect(redisUrl: string, logger: Logger): Promise<RedisLink> {
    const url = URL.canParse(redisUrl) ? new URL(redisUrl) : null;
    if (!url?.hostname || !['redis:', 'rediss:'].includes(url.protocol)) {
      throw new Error('The Redis address is not a URL such as redis://localhost:6379.');
    }
    const link = new RedisLink(connectionOptions(url));
    await link.open(url.host, logger);
    return link;
  }

  get commands(): Redis {
    return this.pub as Redis;
  }

  get isUp(): boolean {
    return this.pub.status === 'ready' && this.sub.status === 'ready';
  }

  private async open(host: string, logger: Logger): Promise<void> {
    let cause: Error | undefined;
    for (const client of [this.pub, this.sub]) client.on('error', (error: Error) => (cause ??= error));
    try {
      await Promise.all([this.pub.connect(), this.sub.connect()]);
    } catch (error) {
      this.shutdown();
      const { message, code } = (cause ?? error) as NodeJS.ErrnoException;
      const advice = 'Check that it is running, and the address and password in --redis.';
      throw new Error(`Cannot use Redis at ${host} (${message || code}). ${advice}`, { cause: error });
    }
    // A Redis that hangs, or is cut off, closes nothing: only a command that times out shows it.
    this.heartbeat = setInterval(() => {
      for (const client of [this.pub, this.sub] as Redis[]) {
        const { status, stream } = client;
        if (status === 'ready') client.ping().catch(() => stream.destroy());
      }
    }, TIMEOUTS_MS.heartbeat);
    let lost = false;
    this.sub.on('reconnecting', () => {
      if (!lost) logger.warn('Redis is unreachable: games go on, but no room can be created');
      lost = true;
    });
    this.sub.on('ready', () => {
      lost = false;
      logger.info('Redis is back');
      const channels = this.subscriptions.eventNames() as string[];
      if (channels.length > 0) this.sub.subscribe(...channels).catch(() => this.sub.disconnect(true));
    });
  }

  override subscribe(...args: Parameters<RedisPresence['subscribe']>): Promise<this> {
    return super.subscribe(...args).catch(() => this);
  }

  override unsubscribe(...args: Parameters<RedisPresence['unsubscribe']>): Promise<this> {
    return super.unsubscribe(...args).catch(() => this);
  }

  override publish(topic: string, data: unknown): Promise<void> {
    return super.publish(topic, data).catch(() => undefined);
  }

  override shutdown(): void {
    clearInterval(this.heartbeat);
    this.sub.disconnect();
    this.pub.disconnect();
  }
}
