import { memo, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { comboMultiplier, slowSecondsLeft } from '../../rules/arcade';
import { feverMeter } from '../../rules/journey/fever';
import { livesOf } from '../../rules/lives';
import { playerOf, type ZoneStore } from '../../store';
import { StatusBar } from './StatusBar';

/** Keeps a `StatusBar` in step with one player's run, without rendering the lanes. */
export const PlayerStatusBar = memo(function PlayerStatusBar({
  store,
  player,
}: {
  store: ZoneStore;
  player: number;
}): ReactElement {
  const status = useStore(
    store,
    useShallow((state) => {
      const { run } = playerOf(state, player);
      return {
        ...livesOf(run),
        streak: run.setup.arcade ? run.streak : 0,
        multiplier: comboMultiplier(run),
        shield: run.shield,
        slowSecondsLeft: slowSecondsLeft(run),
        ghostScore: state.ghost?.run.score ?? null,
        meter: run.journey && feverMeter(run),
        fever: Boolean(run.journey?.feverUntilStep),
      };
    }),
  );
  return <StatusBar {...status} />;
});
