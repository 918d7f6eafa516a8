/** The worlds, in the order of the Journey. */
export const WORLD_IDS = ['orchard', 'coast', 'market', 'peak', 'orbit'] as const;

export type WorldId = (typeof WORLD_IDS)[number];

const LEVELS_PER_WORLD = 2;

/** The world shown outside the Journey: it changes as the level rises, and then stays at the last one. */
export function worldAtLevel(level: number): WorldId {
  return WORLD_IDS[Math.floor((Math.max(level, 1) - 1) / LEVELS_PER_WORLD)] ?? 'orbit';
}
