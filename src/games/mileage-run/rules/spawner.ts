import { openRandom } from '../../../core/random';
import { coinPlaces } from './coins';
import type { CourseStep, Piece, Track } from './course';
import type { Hazard, Pickup, World } from './state';
import { COURSE, OBSTACLE } from './tuning';

export function emptyWorld(seed: number): World {
  return {
    hazards: [],
    pickups: [],
    lessons: [],
    landing: null,
    laidMetres: 0,
    laidSteps: 0,
    random: (seed >>> 0) % COURSE.layouts,
  };
}

/** The step with this number: the opening once, then round and round the loop. */
export function courseStep({ courseProfile }: Track, index: number): CourseStep | undefined {
  const { openingSteps, loopSteps } = courseProfile;
  return openingSteps[index] ?? loopSteps[(index - openingSteps.length) % loopSteps.length];
}

function hazardsOf(piece: Piece, origin: number): Hazard[] {
  if (piece.kind === 'coins' || piece.kind === 'item') return [];
  const width = piece.kind === 'gap' ? piece.widthMetres : piece.count * OBSTACLE.unitMetres[piece.kind];
  const from = origin + piece.atMetres - width / 2;
  return [{ kind: piece.kind, from, to: from + width, forced: piece.kind !== 'gap' && !!piece.forced }];
}

function pickupsOf(piece: Piece, origin: number, metresPerSecond: number): Pickup[] {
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

/** Lays the next step, or the landing platform if that step would reach it. */
function layStep(world: World, track: Track): World {
  const step = courseStep(track, world.laidSteps);
  const from = world.laidMetres;
  const landingFrom = track.targetDistance - COURSE.landingMetres;
  if (!step || from + step.lengthMetres > landingFrom) {
    return { ...world, landing: { from: landingFrom, to: track.targetDistance + COURSE.landingMetres } };
  }
  if (!(step.lengthMetres > 0)) throw new RangeError(`Step "${step.name}" needs a lengthMetres above 0.`);

  const random = openRandom(world.random);
  const origin = from + random.next() * (step.driftMetres ?? 0);
  const to = from + step.lengthMetres;
  const hazards = step.pieces.flatMap((piece) => hazardsOf(piece, origin));
  const pickups = step.pieces.flatMap((piece) =>
    pickupsOf(piece, origin, track.courseProfile.metresPerSecond),
  );
  const cues = step.lesson?.cues.map((cue) => ({ ...cue, atMetres: origin + cue.atMetres })) ?? [];
  return {
    hazards: [...world.hazards, ...hazards].sort((a, b) => a.from - b.from),
    pickups: [...world.pickups, ...pickups].sort((a, b) => a.x - b.x),
    lessons: step.lesson ? [...world.lessons, { ...step.lesson, cues, from, to }] : world.lessons,
    landing: null,
    laidMetres: to,
    laidSteps: world.laidSteps + 1,
    random: random.state,
  };
}

function layTo(world: World, track: Track, metres: number): World {
  let laid = world;
  while (!laid.landing && laid.laidMetres < metres) laid = layStep(laid, track);
  return laid;
}

/** Lays the course ahead of `x` and drops what is far behind, so a long course costs no more than a short one. */
export function spawn(world: World, track: Track, x: number): World {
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

/** The whole course at once, for counting and checking. Play never holds this much. */
export function wholeWorld(track: Track, seed: number): World {
  return layTo(emptyWorld(seed), track, Infinity);
}
