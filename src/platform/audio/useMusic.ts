import { useEffect, useEffectEvent } from 'react';
import { runningMixer } from './mixer';
import { noteHz, scheduleTone, type Tone } from './sound';

export interface Voice {
  wave: Tone['wave'];
  gain: number;
  /** How long a note rings, in eighth notes. */
  length: number;
  /** One MIDI note per eighth note, 0 for a rest. Each voice loops by itself. */
  notes: readonly number[];
}

export type Tune = readonly Voice[];

const WAKE_MS = 100;
const LOOK_AHEAD_SECONDS = 0.25;

/** Loops a tune while `playing`. The tempo can change without a break. */
export function useMusic(tune: Tune, playing: boolean, beatsPerMinute: number): void {
  const eighthSeconds = useEffectEvent(() => 30 / beatsPerMinute);

  useEffect(() => {
    if (!playing) return undefined;
    let position = 0;
    let nextSeconds = 0;
    const timer = setInterval(() => {
      const mixer = runningMixer();
      if (!mixer || mixer.music.gain.value === 0) return;
      const { context } = mixer;
      nextSeconds = Math.max(nextSeconds, context.currentTime);
      for (; nextSeconds < context.currentTime + LOOK_AHEAD_SECONDS; position++) {
        for (const { wave, gain, length, notes } of tune) {
          const note = notes[position % notes.length];
          if (!note) continue;
          const tone = { wave, gain, hz: noteHz(note), seconds: length * eighthSeconds() };
          scheduleTone(context, mixer.music, tone, nextSeconds);
        }
        nextSeconds += eighthSeconds();
      }
    }, WAKE_MS);
    return () => clearInterval(timer);
  }, [tune, playing]);
}
