/** The worlds, in the order of the Journey. */
export const WORLD_IDS = ['orchard', 'coast', 'market', 'peak', 'orbit'] as const;

export type WorldId = (typeof WORLD_IDS)[number];

const LEVELS_PER_WORLD = 2;

/** The scenery of a score mode: it moves on as levels rise, and stays in the last world. */
export function worldAtLevel(level: number): WorldId {
  return WORLD_IDS[Math.floor((Math.max(level, 1) - 1) / LEVELS_PER_WORLD)] ?? 'orbit';
}
