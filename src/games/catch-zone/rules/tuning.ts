/**
 * Challenge links replay through these rules. Any change to what a seed and its inputs give needs a
 * new version, with the old rules kept for the links that name them.
 */
export const RULES_VERSION = 1;

export const STEPS_PER_SECOND = 120;

export const TUNING = {
  levelSeconds: 20,
  fallMs: { first: 2000, lessPerLevel: 200, fastest: 600 },
  /** Of the level's fall time. */
  spawnGapPercent: { min: 60, max: 80 },
  /** Where an item has left the bottom edge, with the top edge at 0 and the basket line at 1. */
  exitProgress: 1.25,
  bombShare: 0.2,
  specialShare: 0.06,
  points: { apple: 100, pear: 150, orange: 200 },
  missesToLose: 2,
  goalScore: 1000,
  /** Highest first. */
  combos: [
    { from: 20, multiplier: 3 },
    { from: 10, multiplier: 2 },
    { from: 5, multiplier: 1.5 },
  ],
  slow: { seconds: 5, speedPercent: 60 },
} as const;
