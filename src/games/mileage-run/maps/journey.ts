import { mapDatabase } from './mapDatabase';
import type { MapDefinition } from './mapDefinition';

export function mapBefore(map: MapDefinition): MapDefinition | undefined {
  return mapDatabase.find((_, index) => mapDatabase[index + 1] === map);
}

export function mapAfter(map: MapDefinition): MapDefinition | undefined {
  return mapDatabase.find((_, index) => mapDatabase[index - 1] === map);
}
