import { useMemo, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { boardOf, scoresSlot } from '../../../features/scores/scores';
import { useLanguage, useTexts } from '../../../platform/language';
import styles from '../CatchZonePage.module.css';
import { boardName } from '../results';
import { levelSecondsLeft } from '../rules/levels';
import { TUNING } from '../rules/tuning';
import { playerOf } from '../store';
import { ZONE_TEXTS } from '../texts';
import { Hud } from './hud/Hud';
import { PlayerField, type PlayerFieldProps } from './field/PlayerField';

export interface PlayerViewProps extends Omit<PlayerFieldProps, 'best'> {
  camera: boolean;
}

function PlayerHud({
  store,
  player,
  best,
}: Pick<PlayerFieldProps, 'store' | 'player' | 'best'>): ReactElement {
  const texts = useTexts(ZONE_TEXTS);
  const language = useLanguage();
  const { secondsLeft, ...figures } = useStore(
    store,
    useShallow((state) => {
      const { score, level, step } = playerOf(state, player).run;
      const label = state.players.length > 1 ? texts.player(player + 1) : undefined;
      return { score, level, secondsLeft: levelSecondsLeft(step), label };
    }),
  );
  const goal = {
    label: texts.goal(TUNING.goalScore.toLocaleString(language)),
    value: figures.score / TUNING.goalScore,
  };
  const timer = { secondsLeft, totalSeconds: TUNING.levelSeconds, label: texts.levelTime };
  return <Hud best={best} goal={goal} timer={timer} {...figures} />;
}

/** One player's HUD and field. */
export function PlayerView({ camera, ...field }: PlayerViewProps): ReactElement {
  const { store, player } = field;
  const options = useStore(store, (state) => state.options);
  const byHand = useStore(store, (state) => !camera || state.steeredBy[player]?.hands);
  // Read once for each run, so that it stays the score to beat when this run is saved.
  const best = useMemo(
    () =>
      boardOf(scoresSlot.get(), boardName(options.mode, options.day), byHand ? 'hands' : 'camera')[0]
        ?.score ?? 0,
    [options, byHand],
  );
  return (
    <div className={styles.player} data-player={player + 1}>
      <PlayerHud store={store} player={player} best={best} />
      <PlayerField best={best} {...field} />
    </div>
  );
}
