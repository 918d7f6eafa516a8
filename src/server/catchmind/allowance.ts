import type { ClientMessage } from '../../games/catchmind/protocol.ts';

/** The burst takes the longest word list, or half a minute of strokes that a bad network held back. */
const ALLOWANCE = { burst: 1200, perSecond: 100 };

/** In strokes. A message costs more when it makes the server send more. */
const COSTS: Partial<Record<ClientMessage['type'], number>> = {
  say: 5,
  role: 10,
  settings: 3,
  start: 10,
  end: 10,
  lobby: 10,
  picture: 20,
};
export const MALFORMED_COST = 10;
export const SNAPSHOT_COST = 50;

export function costOf(message: ClientMessage): number {
  return COSTS[message.type] ?? 1;
}

/** A token bucket for one socket. The function it returns says whether a cost could still be paid. */
export function createAllowance(openedAt: number): (cost: number, now: number) => boolean {
  let left = ALLOWANCE.burst;
  let spentAt = openedAt;
  return (cost, now) => {
    left = Math.min(ALLOWANCE.burst, left + ((now - spentAt) / 1000) * ALLOWANCE.perSecond) - cost;
    spentAt = now;
    return left >= 0;
  };
}
