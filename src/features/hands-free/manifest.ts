import type { Manifest } from '../manifest';
import { HandsFreeLayer } from './HandsFreeLayer';
import { headSettingsSlot } from './headSettings';

export const manifest: Manifest = {
  Overlay: HandsFreeLayer,
  savedData: async () => [headSettingsSlot, (await import('./keyboard/recentNames')).recentNamesSlot],
};
