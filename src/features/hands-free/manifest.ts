import type { Manifest } from '../manifest';
import { HandsFreeLayer } from './HandsFreeLayer';

export const manifest: Manifest = {
  Overlay: HandsFreeLayer,
  savedData: async () => [(await import('./headSettings')).headSettingsSlot],
};
