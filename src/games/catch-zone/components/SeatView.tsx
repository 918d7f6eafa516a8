import { useMemo, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { boardOf, scoresSlot } from '../../../features/scores/scores';
import { useTexts } from '../../../platform/language';
import styles from '../CatchZonePage.module.css';
import { boardName } from '../results';
import { levelSecondsLeft } from '../rules/levels';
import { seatOf } from '../store';
import { ZONE_TEXTS } from '../texts';
import { Hud } from './Hud';
import { SeatField, type SeatFieldProps } from './SeatField';

export interface SeatViewProps extends Omit<SeatFieldProps, 'best'> {
  camera: boolean;
}

function SeatHud({ store, player, best }: Pick<SeatFieldProps, 'store' | 'player' | 'best'>): ReactElement {
  const texts = useTexts(ZONE_TEXTS);
  const figures = useStore(
    store,
    useShallow((state) => {
      const { score, level, misses, step } = seatOf(state, player).run;
      const label = state.seats.length > 1 ? texts.player(player + 1) : undefined;
      return { score, level, misses, secondsLeft: levelSecondsLeft(step), label };
    }),
  );
  return <Hud best={best} {...figures} />;
}

/** One player's HUD and field. */
export function SeatView({ camera, ...field }: SeatViewProps): ReactElement {
  const { store, player } = field;
  const plan = useStore(store, (state) => state.plan);
  const byHand = useStore(store, (state) => !camera || seatOf(state, player).steeredBy.hands);
  // Read once for each plan, so that it stays the score to beat when this run is saved.
  const best = useMemo(
    () =>
      boardOf(scoresSlot.get(), boardName(plan.mode, plan.day), byHand ? 'hands' : 'camera')[0]?.score ?? 0,
    [plan, byHand],
  );
  return (
    <div className={styles.seat} data-player={player + 1}>
      <SeatHud store={store} player={player} best={best} />
      <SeatField best={best} {...field} />
    </div>
  );
}
