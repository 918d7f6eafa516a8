import { openRandom } from '../../../core/random';
import type { CourseStep, EndlessCourse, Leg, Track } from './course';
import type { NearbyWorld } from './state';

/** The number of the leg that `x` is in. A map is all leg 0. */
export function legNumberAt({ border }: NearbyWorld, x: number): number {
  if (!border) return 0;
  return x >= border.x ? border.leg : border.leg - 1;
}

export function legOf({ openingLegs, loopLegs }: EndlessCourse, number: number): Leg {
  const leg = openingLegs[number] ?? loopLegs[(number - openingLegs.length) % loopLegs.length];
  if (!leg) throw new RangeError('An endless course needs at least one of loopLegs.');
  return leg;
}

/** Without sneakers or a stumble. */
export function courseSpeedAt({ courseProfile }: Track, world: NearbyWorld, x: number): number {
  const { endless } = courseProfile;
  return (endless ? legOf(endless, legNumberAt(world, x)) : courseProfile).metresPerSecond;
}

/** A leg's steps in the order that this seed gives them. */
export function shuffledSteps(course: EndlessCourse, seed: number, number: number): CourseStep[] {
  const random = openRandom(seed ^ Math.imul(number + 1, 0x9e3779b1));
  const left = [...legOf(course, number).steps];
  return Array.from({ length: left.length }).flatMap(() =>
    left.splice(random.between(0, left.length - 1), 1),
  );
}
