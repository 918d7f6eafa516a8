import type { RoomGame } from './game.ts';
import type { Message } from './protocol.ts';

/** The burst is large enough for the longest word list, or half a minute of strokes that a bad network held back. */
const TOKEN_BUCKET = { burst: 1200, perSecond: 100 };

/** A message costs more than 1 when it makes the server send more. */
const COSTS: Readonly<Record<string, number>> = {
  role: 10,
  settings: 3,
  'hand-over': 10,
  start: 10,
  end: 10,
  lobby: 10,
};
const MALFORMED_COST = 10;

export function costOf(game: RoomGame, message: Message | undefined): number {
  return message ? (game.costs[message.type] ?? COSTS[message.type] ?? 1) : MALFORMED_COST;
}

/** A token bucket for one socket. The function it returns says whether a cost could still be paid. */
export function createTokenBucket(openedAt: number): (cost: number, now: number) => boolean {
  let left = TOKEN_BUCKET.burst;
  let spentAt = openedAt;
  return (cost, now) => {
    left = Math.min(TOKEN_BUCKET.burst, left + ((now - spentAt) / 1000) * TOKEN_BUCKET.perSecond) - cost;
    spentAt = now;
    return left >= 0;
  };
}
