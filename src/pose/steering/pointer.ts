import { OneEuroFilter } from '1eurofilter';
import type { Position } from '../input/state';

const POINTER = { restingHz: 0.4, hzPerSpeed: 4, speedHz: 2 };

export type Pointer = (aim: Position, timeMs: number) => Position;

export function withinRange({ x, y }: Position): Position {
  return { x: Math.min(Math.max(x, -1), 1), y: Math.min(Math.max(y, -1), 1) };
}

/** Steadies where a head points. */
export function createPointer(): Pointer {
  const filter = (): OneEuroFilter =>
    new OneEuroFilter(30, POINTER.restingHz, POINTER.hzPerSpeed, POINTER.speedHz);
  const [x, y] = [filter(), filter()];
  return (aim, timeMs) =>
    withinRange({ x: x.filter(aim.x, timeMs / 1000), y: y.filter(aim.y, timeMs / 1000) });
}
