import type { CoinShape } from './course';
import { COIN, JUMP } from './tuning';

const CHEST_METRES = 0.75;
const LINE_METRES = 0.55;

const RISE_SECONDS = JUMP.firstSpeed / JUMP.gravity;
const PEAK_METRES = (JUMP.firstSpeed * RISE_SECONDS) / 2;
const DOUBLE_SECONDS =
  RISE_SECONDS +
  (JUMP.secondSpeed + Math.sqrt(JUMP.secondSpeed * JUMP.secondSpeed + 2 * JUMP.gravity * PEAK_METRES)) /
    JUMP.gravity;

function heightAfter(seconds: number, speed: number): number {
  return speed * seconds - (JUMP.gravity * seconds * seconds) / 2;
}

/** Where each coin of a trail hangs, in metres from the ground under the trail's middle. */
export function coinPlaces(
  shape: CoinShape,
  count: number,
  metresPerSecond: number,
): { x: number; y: number }[] {
  return Array.from({ length: count }, (_, index) => {
    if (shape === 'line') return { x: (index - (count - 1) / 2) * COIN.spacingMetres, y: LINE_METRES };
    const flightSeconds = shape === 'arc' ? 2 * RISE_SECONDS : DOUBLE_SECONDS;
    const seconds = (flightSeconds * (index + 1)) / (count + 1);
    const feet =
      shape === 'arc' || seconds < RISE_SECONDS
        ? heightAfter(seconds, JUMP.firstSpeed)
        : PEAK_METRES + heightAfter(seconds - RISE_SECONDS, JUMP.secondSpeed);
    return { x: (seconds - flightSeconds / 2) * metresPerSecond, y: feet + CHEST_METRES };
  });
}
