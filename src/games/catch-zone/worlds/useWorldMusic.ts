import { useMusic, type Tune } from '../../../platform/audio/useMusic';
import type { MusicVariation } from './notation';
import { useWorld } from './useWorld';
import type { WorldId } from './worldIds';

const SILENCE: Tune = [];
const TEMPO: Record<MusicVariation, number> = { normal: 1, fever: 1.3, boss: 1.15 };

export interface WorldMusicOptions {
  playing: boolean;
  variation?: MusicVariation;
  /** Multiplies the world's own tempo. */
  speed?: number;
}

/** Loops a world's music. */
export function useWorldMusic(
  id: WorldId,
  { playing, variation = 'normal', speed = 1 }: WorldMusicOptions,
): void {
  const music = useWorld(id)?.music;
  const tempo = (music?.beatsPerMinute ?? 0) * TEMPO[variation] * speed;
  useMusic(music?.tunes[variation] ?? SILENCE, playing && music !== undefined, tempo);
}
