export const STEPS_PER_SECOND = 60;
export const STEP_SECONDS = 1 / STEPS_PER_SECOND;

/** Rounds up, so that a promised span of time is never cut short. */
export function stepsIn(seconds: number): number {
  return Math.ceil(seconds * STEPS_PER_SECOND - 1e-9);
}

/** In metres and seconds. One jump rises 2.3 m and lasts 0.8 s. */
export const JUMP = {
  gravity: 28.75,
  firstSpeed: 11.5,
  secondSpeed: 10.4,
  /** A jump still works this long after the edge. */
  graceSteps: stepsIn(0.1),
  /** A press is remembered this long before landing. */
  bufferSteps: stepsIn(0.12),
} as const;

/** The hitbox, in metres. The traveller is drawn about 0.9 wide and 1.9 tall. */
export const BODY = {
  halfWidth: 0.25,
  standingHeight: 1.5,
  slidingHeight: 0.6,
  /** Coins and items are picked up from this far outside the hitbox. */
  reach: 0.45,
} as const;

/*
 *                 |  |  ropes: there is no way over
 *                +----+
 *     +--+       |    |
 *     |  | low   +----+ overhead
 *  ===+==+=====================+   gap   +=====
 */
export const OBSTACLE = {
  /** The width of one picture. Several can stand in a row. */
  unitMetres: { low: 1, overhead: 1.4 },
  /** The hitbox is this much narrower than the pictures, on each side. */
  insetMetres: 0.22,
  lowTopMetres: 0.8,
  overheadBottomMetres: 1.15,
} as const;

export const GAP = {
  /** A foot still holds this far past either edge. */
  footholdMetres: 0.3,
  /** A traveller who reaches the far edge no lower than this scrambles up. */
  scrambleMetres: 0.35,
  /** Below this depth a second jump no longer helps. */
  rescueMetres: 1.2,
  bottomMetres: 3.5,
  /** How far onto the next platform the run goes on after a fall. */
  returnMetres: 0.6,
} as const;

export const HEARTS = 3;

export const HIT = {
  stumbleSteps: stepsIn(1),
  /** The share of full speed at the start of a stumble. It recovers evenly. */
  stumbleSpeed: 0.35,
  unhurtSteps: stepsIn(1.2),
} as const;

export const ITEM = {
  ramenSteps: stepsIn(5),
  cardSteps: stepsIn(8),
  sneakersSteps: stepsIn(5),
  sneakersSpeed: 1.45,
  /** Sneakers last until the way is clear for this long at normal speed. */
  sneakersClearSeconds: 0.7,
} as const;

export const COIN = { mileage: 10, spacingMetres: 1.2, starPercent: 90 } as const;

export const COURSE = {
  /** How far ahead every screen sees. */
  sightMetres: 12,
  /** Things are laid this far ahead and dropped this far behind. */
  aheadMetres: 20,
  behindMetres: 20,
  /** The landing platform reaches this far to each side of the gate. */
  landingMetres: 6,
  /** On an endless course, this much is clear on each side of a border. */
  borderMetres: 12,
  /** A seed picks one of this many layouts of a course: few enough that every one is proved fair. */
  layouts: 4,
} as const;
