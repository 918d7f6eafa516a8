import type { LessonCue, ItemKind, Lesson, LessonId, Move, ObstacleKind } from './course';

/** What the player does during one step. */
export interface Input {
  /** A fresh press. */
  jump: boolean;
  slide: boolean;
  /** The head still holds its movement for a jump: jump again if this jump would fall short. */
  stayUp: boolean;
}

export const NO_INPUT: Input = { jump: false, slide: false, stayUp: false };

/** Metres: `x` from the start, `y` of the feet above the platforms. */
export interface Body {
  x: number;
  y: number;
  /** Metres a second, upwards. */
  rise: number;
  grounded: boolean;
  /** Jumps made since leaving the ground. Running off an edge uses up the first, once the grace period is over. */
  jumps: number;
  graceSteps: number;
  bufferSteps: number;
  sliding: boolean;
}

export interface Span {
  from: number;
  to: number;
}

export interface Hazard extends Span {
  kind: ObstacleKind | 'gap';
  /** A lesson's hit that cannot be avoided, and so spoils no star. */
  forced: boolean;
}

export interface Pickup {
  kind: 'coin' | ItemKind;
  x: number;
  y: number;
  /** A coin on the safe side of a fork. One run cannot have both sides, so the star counts the richer. */
  spare: boolean;
}

/** A lesson with its place on the course. Its cues are measured from the start line. */
export interface PlacedLesson extends Lesson, Span {}

/** Where an endless course passes into the leg with this number. The first leg is 0. */
export interface Border {
  x: number;
  leg: number;
}

/** The part of the course near the traveller. Every list is in order of distance. */
export interface NearbyWorld {
  hazards: readonly Hazard[];
  pickups: readonly Pickup[];
  lessons: readonly PlacedLesson[];
  /** The gate's own platform. Once it is laid, nothing else is. */
  landing: Span | null;
  /** The last border laid, which may be ahead of the traveller or behind. */
  border: Border | null;
  /** Where the next step will begin. */
  laidMetres: number;
  /** Since the start, or since the last border. */
  laidSteps: number;
  random: number;
}

export interface LessonState {
  lesson: PlacedLesson;
  cues: readonly LessonCue[];
  /** The move that the world is standing still for. */
  waitingFor: Move | null;
  repeats: number;
  /** The run as it was when the lesson began. */
  checkpoint: Run;
}

export type RunOutcome = 'cleared' | 'hearts' | 'time';

/** Every `…Steps` field counts down to zero. */
export interface Run {
  elapsedSteps: number;
  clockSteps: number;
  body: Body;
  world: NearbyWorld;
  hearts: number;
  /** Hits and falls, a shielded hit included. */
  hits: number;
  coins: number;
  mileage: number;
  shield: boolean;
  stumbleSteps: number;
  unhurtSteps: number;
  cardSteps: number;
  sneakersSteps: number;
  lessonState: LessonState | null;
  outcome: RunOutcome | null;
}

export type RunEvent =
  | { type: 'jumped'; second: boolean }
  | { type: 'landed' | 'slid' | 'fell' }
  | { type: 'hit' | 'shielded' | 'smashed'; hazard: Hazard }
  | { type: 'picked'; pickup: Pickup }
  | { type: 'lessonBegan' | 'lessonRepeated'; lesson: LessonId }
  | { type: 'crossedBorder'; leg: number; faster: boolean }
  | { type: 'ended'; outcome: RunOutcome };
