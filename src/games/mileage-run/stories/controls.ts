import { HEAD_MOVES } from '../../../features/hands-free/headSettings';
import { oneOf, range } from '../../../ui/stories/controls';
import type { MapDefinition } from '../maps/mapDefinition';
import { STOPS } from '../maps/route';
import { BLANK_PASSPORT, type Passport } from '../passport/passport';
import type { MoveControl } from '../useMoveControls';

export const MAP_CONTROL = oneOf(
  STOPS.map(({ mapId }) => mapId),
  'Which map.',
);
export const STAMPS_CONTROL = range(0, STOPS.length - 1, 'How many maps are finished.');
export const MOVE_CONTROLS: MoveControl[] = ['keys', 'touch', ...HEAD_MOVES];

export function mapOf(mapId: string): MapDefinition {
  const map = STOPS.find((one) => one.mapId === mapId);
  if (!map) throw new Error(`There is no map "${mapId}".`);
  return map;
}

export function passportWith(stampCount: number): Passport {
  const stamps = STOPS.slice(0, stampCount).map(({ mapId }, index) => [
    mapId,
    { stars: 3 - (index % 3), atMs: Date.UTC(2026, 4, 5 + index) },
  ]);
  return { ...BLANK_PASSPORT, stamps: Object.fromEntries(stamps) };
}
