import type { Stage } from '../../rules/journey/stage';
import type { WorldId } from '../../worlds/worldIds';

const LOADERS: Record<WorldId, () => Promise<{ stages: Record<string, Stage> }>> = {
  orchard: () => import('./orchard'),
  coast: () => import('./coast'),
  market: () => import('./market'),
  peak: () => import('./peak'),
  orbit: () => import('./orbit'),
};

/** One world's stages by their ids. Each world is a download of its own. */
export async function loadStages(world: WorldId): Promise<Record<string, Stage>> {
  return (await LOADERS[world]()).stages;
}
