import * as v from 'valibot';
import { defineSlot, useSlot } from './storage/slot';

const Volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

const SettingsSchema = v.object({
  /** Null follows the browser. */
  language: v.nullable(v.picklist(['en', 'ko'])),
  effectsVolume: Volume,
  musicVolume: Volume,
  muted: v.boolean(),
  /** False follows the system. */
  reduceMotion: v.boolean(),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const settingsSlot = defineSlot<Settings>({
  key: 'settings',
  version: 1,
  schema: SettingsSchema,
  fallback: { language: null, effectsVolume: 0.8, musicVolume: 0.5, muted: false, reduceMotion: false },
});

export function useSettings(): Settings {
  return useSlot(settingsSlot);
}

export function changeSettings(changes: Partial<Settings>): void {
  settingsSlot.update((settings) => ({ ...settings, ...changes }));
}

export function toggleMute(): void {
  changeSettings({ muted: !settingsSlot.get().muted });
}
