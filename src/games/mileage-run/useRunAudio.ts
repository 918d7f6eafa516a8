import { useEffect, useMemo } from 'react';
import { useStore } from 'zustand';
import { playSound } from '../../platform/audio/sound';
import { useMusic } from '../../platform/audio/useMusic';
import { countryOf } from './maps/route';
import { legNumberAt } from './rules/legs';
import { stepsIn } from './rules/tuning';
import { soundOf, tuneOf } from './sounds';
import type { RunnerStore } from './store';

const ROW_BREAKS_AFTER_STEPS = stepsIn(0.4);
const DASH_TEMPO = 1.25;

export function useRunAudio(store: RunnerStore): void {
  const country = useStore(store, ({ run }) => countryOf(store.map, legNumberAt(run.world, run.body.x)));
  const tune = useMemo(() => tuneOf(country), [country]);
  const playing = useStore(store, ({ phase }) => phase === 'playing');
  const dashing = useStore(store, ({ run }) => run.sneakersSteps > 0);
  useMusic(tune, playing, country.music.beatsPerMinute * (dashing ? DASH_TEMPO : 1));

  useEffect(() => {
    let coinsInRow = 0;
    let lastCoinStep = -Infinity;
    return store.events.listen((event) => {
      if (event.type === 'picked' && event.pickup.kind === 'coin') {
        const now = store.getState().run.elapsedSteps;
        coinsInRow = Math.abs(now - lastCoinStep) < ROW_BREAKS_AFTER_STEPS ? coinsInRow + 1 : 0;
        lastCoinStep = now;
      }
      playSound(soundOf(event, coinsInRow));
    });
  }, [store]);
}
