import { useLocation } from 'react-router';
import type { MapId } from './maps/mapId';

export const ROUTE_MAP_PATH = '/games/mileage-run';

/** The address of a map, or of the route map. It keeps the query, so that `input` and `seed` apply to every map. */
export function useAddress(): (mapId?: MapId) => string {
  const { search } = useLocation();
  return (mapId) => `${ROUTE_MAP_PATH}${mapId ? `/${mapId}` : ''}${search}`;
}
