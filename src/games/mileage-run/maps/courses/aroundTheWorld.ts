import type { CourseProfile, CourseStep, Leg, CoursePiece } from '../../rules/course';
import { hazardsOf } from '../../rules/spawner';
import { ITEM, STEP_SECONDS } from '../../rules/tuning';
import { line } from './pieces';

/** In metres a second. Each border adds `perLeg`. */
const SPEED = { first: 7, perLeg: 0.6, top: 10 };

/**
 * Empty track at each end of a step, so that the player's neck is at rest between steps and they can come in any order.
 */
const CLEAR_SECONDS = { before: 0.45, after: 0.6 };

/** A gap scales with the speed, so that it takes the same jump. Ramen is left out, as an endless run has no clock. */
function respaced(pieces: readonly CoursePiece[], stretch: number, gapStretch: number): CoursePiece[] {
  return pieces
    .filter((piece) => piece.kind !== 'item' || piece.item !== 'ramen')
    .map((piece) => ({
      ...piece,
      atMetres: piece.atMetres * stretch,
      ...(piece.kind === 'gap' && { widthMetres: piece.widthMetres * gapStretch }),
    }));
}

/**
 * Adapts a map's step to another speed. It keeps its spacing up to the course's top speed, and is stretched beyond it.
 */
function atSpeed(step: CourseStep, course: CourseProfile, speed: number): CourseStep {
  const { metresPerSecond: usual, topMetresPerSecond: top = usual } = course;
  const stretch = speed / Math.min(Math.max(speed, usual), top);
  const pieces = respaced(step.pieces, stretch, speed / usual);
  const hazards = pieces.flatMap((piece) => hazardsOf(piece, 0));
  const dashMetres = ITEM.sneakersSteps * STEP_SECONDS * ITEM.sneakersSpeed * speed;
  const dashEnds = pieces.flatMap((piece) =>
    piece.kind === 'item' && piece.item === 'sneakers' ? piece.atMetres + dashMetres : [],
  );
  const lead = Math.max(0, ...hazards.map(({ from }) => CLEAR_SECONDS.before * speed - from));
  const busyTo = Math.max(0, ...hazards.map(({ to }) => to), ...dashEnds);
  return {
    name: step.name,
    lengthMetres: lead + Math.max(step.lengthMetres * stretch, busyTo + CLEAR_SECONDS.after * speed),
    pieces: pieces.map((piece) => ({ ...piece, atMetres: lead + piece.atMetres })),
  };
}

/** The loop steps of each course in turn, faster with every leg up to a limit. */
export function endlessCourseOf(courses: readonly CourseProfile[]): CourseProfile {
  function legNumbered(number: number): Leg {
    const course = courses[number % courses.length];
    const metresPerSecond = Math.min(SPEED.top, SPEED.first + number * SPEED.perLeg);
    if (!course) throw new RangeError('An endless course needs a map with loopSteps.');
    return { metresPerSecond, steps: course.loopSteps.map((step) => atSpeed(step, course, metresPerSecond)) };
  }

  const slowerLegs = Math.ceil((SPEED.top - SPEED.first) / SPEED.perLeg);
  const legs = Array.from({ length: slowerLegs + courses.length }, (_, number) => legNumbered(number));
  return {
    metresPerSecond: SPEED.first,
    openingSteps: [{ name: 'departure', lengthMetres: 24, pieces: [line(15, 8)] }],
    loopSteps: [],
    endless: { openingLegs: legs.slice(0, slowerLegs), loopLegs: legs.slice(slowerLegs) },
  };
}
