import { aroundTheWorld } from './aroundTheWorld';
import { mapDatabase } from './mapDatabase';
import type { MapDefinition } from './mapDefinition';

/** All that can be played, in the order in which it opens. */
export const STOPS: readonly MapDefinition[] = [...mapDatabase, aroundTheWorld];

export function mapBefore(map: MapDefinition): MapDefinition | undefined {
  return STOPS.find((_, index) => STOPS[index + 1] === map);
}

export function mapAfter(map: MapDefinition): MapDefinition | undefined {
  return STOPS.find((_, index) => STOPS[index - 1] === map);
}

export function isEndless({ courseProfile }: MapDefinition): boolean {
  return courseProfile.endless !== undefined;
}

/** The map whose scenery and music a leg has. */
export function countryOf(map: MapDefinition, leg: number): MapDefinition {
  return map.countries?.[leg % map.countries.length] ?? map;
}
