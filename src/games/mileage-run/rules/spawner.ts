import { openRandom } from '../../../core/random';
import { coinPlaces } from './coins';
import type { CourseStep, EndlessCourse, CoursePiece, Track } from './course';
import { legOf, shuffledSteps } from './legs';
import type { Hazard, Pickup, NearbyWorld } from './state';
import { COURSE, OBSTACLE } from './tuning';

export function emptyWorld({ courseProfile }: Track, seed: number): NearbyWorld {
  return {
    hazards: [],
    pickups: [],
    lessons: [],
    landing: null,
    border: null,
    laidMetres: 0,
    laidSteps: 0,
    random: courseProfile.endless ? seed >>> 0 : (seed >>> 0) % COURSE.layouts,
  };
}

/** The step with this number: the opening once, then round and round the loop. */
export function courseStep({ courseProfile }: Track, index: number): CourseStep | undefined {
  const { openingSteps, loopSteps } = courseProfile;
  return openingSteps[index] ?? loopSteps[(index - openingSteps.length) % loopSteps.length];
}

export function hazardsOf(piece: CoursePiece, origin: number): Hazard[] {
  if (piece.kind === 'coins' || piece.kind === 'item') return [];
  const width = piece.kind === 'gap' ? piece.widthMetres : piece.count * OBSTACLE.unitMetres[piece.kind];
  const from = origin + piece.atMetres - width / 2;
  return [{ kind: piece.kind, from, to: from + width, forced: piece.kind !== 'gap' && !!piece.forced }];
}

function pickupsOf(piece: CoursePiece, origin: number, metresPerSecond: number): Pickup[] {
  const middle = origin + piece.atMetres;
  if (piece.kind === 'item') return [{ kind: piece.item, x: middle, y: piece.heightMetres, spare: false }];
  if (piece.kind !== 'coins') return [];
  return coinPlaces(piece.shape, piece.count, metresPerSecond).map(({ x, y }) => ({
    kind: 'coin',
    x: middle + x,
    y,
    spare: !!piece.spare,
  }));
}

/** Lays a step with its pieces moved along by `driftMetres`. */
function withStep(
  world: NearbyWorld,
  step: CourseStep,
  metresPerSecond: number,
  driftMetres = 0,
): NearbyWorld {
  if (!(step.lengthMetres > 0)) throw new RangeError(`Step "${step.name}" needs a lengthMetres above 0.`);
  const from = world.laidMetres;
  const origin = from + driftMetres;
  const to = from + step.lengthMetres;
  const hazards = step.pieces.flatMap((piece) => hazardsOf(piece, origin));
  const pickups = step.pieces.flatMap((piece) => pickupsOf(piece, origin, metresPerSecond));
  const cues = step.lesson?.cues.map((cue) => ({ ...cue, atMetres: origin + cue.atMetres })) ?? [];
  return {
    ...world,
    hazards: [...world.hazards, ...hazards].sort((a, b) => a.from - b.from),
    pickups: [...world.pickups, ...pickups].sort((a, b) => a.x - b.x),
    lessons: step.lesson ? [...world.lessons, { ...step.lesson, cues, from, to }] : world.lessons,
    laidMetres: to,
    laidSteps: world.laidSteps + 1,
  };
}

/** Lays a map's next step, or the landing platform if that step would reach it. */
function layMapStep(world: NearbyWorld, track: Track): NearbyWorld {
  const step = courseStep(track, world.laidSteps);
  const landingFrom = track.targetDistance - COURSE.landingMetres;
  if (!step || world.laidMetres + step.lengthMetres > landingFrom) {
    return { ...world, landing: { from: landingFrom, to: track.targetDistance + COURSE.landingMetres } };
  }
  const random = openRandom(world.random);
  const driftMetres = random.next() * (step.driftMetres ?? 0);
  return withStep({ ...world, random: random.state }, step, track.courseProfile.metresPerSecond, driftMetres);
}

/** Lays a leg's next step, or the border after its last. Nothing drifts, so `random` stays the seed. */
function layEndlessStep(world: NearbyWorld, { courseProfile }: Track, course: EndlessCourse): NearbyWorld {
  const leg = world.border?.leg ?? 0;
  const steps = [
    ...(leg === 0 ? courseProfile.openingSteps : []),
    ...shuffledSteps(course, world.random, leg),
  ];
  const step = steps[world.laidSteps];
  if (step) return withStep(world, step, legOf(course, leg).metresPerSecond);
  const x = world.laidMetres + COURSE.borderMetres;
  return { ...world, border: { x, leg: leg + 1 }, laidMetres: x + COURSE.borderMetres, laidSteps: 0 };
}

function layTo(world: NearbyWorld, track: Track, metres: number): NearbyWorld {
  const { endless } = track.courseProfile;
  let laid = world;
  while (!laid.landing && laid.laidMetres < metres) {
    laid = endless ? layEndlessStep(laid, track, endless) : layMapStep(laid, track);
  }
  return laid;
}

/** Lays the course ahead of `x` and drops what is far behind, so a long course costs no more than a short one. */
export function spawn(world: NearbyWorld, track: Track, x: number): NearbyWorld {
  if (world.landing || world.laidMetres >= x + COURSE.aheadMetres) return world;
  const oldest = x - COURSE.behindMetres;
  const kept = {
    ...world,
    hazards: world.hazards.filter(({ to }) => to > oldest),
    pickups: world.pickups.filter((pickup) => pickup.x > oldest),
    lessons: world.lessons.filter(({ to }) => to > x),
  };
  return layTo(kept, track, x + COURSE.aheadMetres);
}

/** The whole of a map at once, for counting and checking. Play never holds this much. */
export function wholeWorld(track: Track, seed: number): NearbyWorld {
  return layTo(emptyWorld(track, seed), track, Infinity);
}
