import { useEffect, useState } from 'react';
import type { World } from './world';
import type { WorldId } from './worldIds';

const LOADERS: Record<WorldId, () => Promise<{ world: World }>> = {
  orchard: () => import('./orchard/orchard'),
  coast: () => import('./coast/coast'),
  market: () => import('./market/market'),
  peak: () => import('./peak/peak'),
  orbit: () => import('./orbit/orbit'),
};

/** Loads a world. While it loads, returns the previous world, or null at first. */
export function useWorld(id: WorldId): World | null {
  const [world, setWorld] = useState<World | null>(null);
  useEffect(() => {
    let wanted = true;
    LOADERS[id]().then(
      (loaded) => wanted && setWorld(loaded.world),
      // A world is looks and music alone, so a failed download must not end the run.
      () => undefined,
    );
    return () => {
      wanted = false;
    };
  }, [id]);
  return world;
}
