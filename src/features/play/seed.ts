const SEEDS = 0x1_0000_0000;

/** The seed in `?seed=`, or null if that is missing or not a whole number. */
export function parseSeed(text: string | null): number | null {
  return text !== null && /^\d{1,15}$/.test(text.trim()) ? Number(text) % SEEDS : null;
}

export function randomSeed(): number {
  return Math.floor(Math.random() * SEEDS);
}
