import type { Redis } from 'ioredis';
import { RateLimiterMemory, RateLimiterRedis, type RateLimiterAbstract } from 'rate-limiter-flexible';
import type { Options } from '../options.ts';

/** A rate limit per minute for each IP address. */
export interface Throttle {
  /** Counts one use by this address. Resolves to false if it is over its limit. */
  take(address: string): Promise<boolean>;
  giveBack(address: string): Promise<void>;
}

export type Throttles = Record<'requests' | 'newRooms' | 'wrongCodes', Throttle>;

/** Limits per minute, multiplied by the connections that an address may have. Enough for all to rejoin a few times. */
const PER_CONNECTION = { requests: 10, wrongCodes: 0.3 };
const FEWEST = { requests: 1000, wrongCodes: 300 };

function throttle(limiter: RateLimiterAbstract): Throttle {
  return {
    take: (address) =>
      limiter.consume(address).then(
        () => true,
        () => false,
      ),
    giveBack: async (address) => void (await limiter.reward(address)),
  };
}

export function createThrottles(options: Options, redis: Redis | undefined): Throttles {
  const scaled = (kind: keyof typeof PER_CONNECTION): Throttle => {
    const points = Math.max(
      FEWEST[kind],
      Math.ceil(PER_CONNECTION[kind] * options['connections-per-address']),
    );
    return throttle(new RateLimiterMemory({ points, duration: 60 }));
  };
  const rooms = { points: options['rooms-per-minute'], duration: 60, keyPrefix: 'new-rooms' };
  const own = new RateLimiterMemory(rooms);
  return {
    requests: scaled('requests'),
    wrongCodes: scaled('wrongCodes'),
    newRooms: throttle(
      redis ? new RateLimiterRedis({ ...rooms, storeClient: redis, insuranceLimiter: own }) : own,
    ),
  };
}
