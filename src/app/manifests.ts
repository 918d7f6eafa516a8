import type { Arcade, GameManifest, Manifest } from '../features/manifest';
import { settingsSlot } from '../platform/settings';

const games = Object.values(
  import.meta.glob<GameManifest>('../games/*/manifest.ts', { eager: true, import: 'manifest' }),
).sort((a, b) => a.order - b.order);

const features = Object.values(
  import.meta.glob<Manifest>('../features/*/manifest.ts', { eager: true, import: 'manifest' }),
);

export const manifests: readonly Manifest[] = [...games, ...features];

export const arcade: Arcade = {
  games,
  cameraSections: manifests.flatMap(({ CameraSection }) => CameraSection ?? []),
  async savedData() {
    const parts = await Promise.all(manifests.map((manifest) => manifest.savedData?.() ?? []));
    return [settingsSlot, ...parts.flat()];
  },
};
