import type { Stage } from '../../rules/journey/stage';
import type { WorldId } from '../../worlds/worldIds';

const LOADERS: Record<WorldId, () => Promise<{ stages: Record<string, Stage> }>> = {
  orchard: () => import('./orchard'),
  coast: () => import('./coast'),
  market: () => import('./market'),
  peak: () => import('./peak'),
  orbit: () => import('./orbit'),
};

const loads = new Map<WorldId, Promise<Record<string, Stage>>>();

/** One world's stages by their ids. Each world is a download of its own, and always gives the same promise. */
export function loadStages(world: WorldId): Promise<Record<string, Stage>> {
  const load = loads.get(world) ?? LOADERS[world]().then(({ stages }) => stages);
  loads.set(world, load);
  return load;
}
