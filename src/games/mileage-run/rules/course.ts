export const ITEM_KINDS = ['sushi', 'ramen', 'shield', 'card', 'sneakers'] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

export type ObstacleKind = 'low' | 'overhead';
export type Move = 'jump' | 'doubleJump' | 'slide';

/** `line` lies on the ground; `arc` and `doubleArc` follow one jump and two, at the course's speed. */
export type CoinShape = 'line' | 'arc' | 'doubleArc';

/** Something on a step. `atMetres` is its middle, measured from the start of the step. */
export type CoursePiece = { atMetres: number } & (
  | { kind: ObstacleKind; count: number; forced?: true }
  | { kind: 'gap'; widthMetres: number }
  | { kind: 'coins'; shape: CoinShape; count: number; spare?: true }
  | { kind: 'item'; item: ItemKind; heightMetres: number }
);

export type LessonId = Move | 'hit' | ItemKind | 'rehearsal';

/** A place in a lesson where the game freezes until the player makes a move. */
export interface LessonCue {
  atMetres: number;
  move: Move;
}

export interface Lesson {
  id: LessonId;
  cues: readonly LessonCue[];
  /** Hits cost hearts as on any map, and the lesson repeats only when hearts or time run out. */
  real?: true;
}

/** A stretch of platform and what is on it. Not to be confused with a step of the rules, which is a unit of time. */
export interface CourseStep {
  /** Shown by `npm run maps:check` when the step cannot be passed. */
  name: string;
  lengthMetres: number;
  pieces: readonly CoursePiece[];
  /** The seed moves all the pieces along by up to this much. */
  driftMetres?: number;
  lesson?: Lesson;
}

/** One country of an endless course, at one speed. Each of its steps comes once, in an order that the seed picks. */
export interface Leg {
  metresPerSecond: number;
  steps: readonly CourseStep[];
}

export interface EndlessCourse {
  /** Run once. */
  openingLegs: readonly Leg[];
  /** Repeated for ever. */
  loopLegs: readonly Leg[];
}

export interface CourseProfile {
  metresPerSecond: number;
  /** The fastest that a neck can play the steps as they are spaced. Without it, `metresPerSecond`. */
  topMetresPerSecond?: number;
  /** Run once. */
  openingSteps: readonly CourseStep[];
  /** Repeated for as long as the next one fits before the landing platform. */
  loopSteps: readonly CourseStep[];
  /** Follows the opening steps, in place of a loop and a finish. */
  endless?: EndlessCourse;
}

/** The part of a map that the rules read. */
export interface Track {
  /** Metres from the start to the gate. Infinite on an endless course, as is the time. */
  targetDistance: number;
  /** Seconds. */
  timeLimit: number;
  /** An endless course pays it at every border. */
  clearMileageReward: number;
  courseProfile: CourseProfile;
}
