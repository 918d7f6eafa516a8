import { useMotionValue } from 'framer-motion';
import type { ReactElement } from 'react';
import collision from 'sprite:collision';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { useTexts } from '../../../../platform/language';
import { useTick } from '../../../../platform/useTick';
import { Sprite } from '../../../../ui/Sprite';
import { comboMultiplier, slowSecondsLeft, worldSpeed } from '../../rules/arcade';
import { ZONES, type Zone } from '../../rules/run';
import { STEPS_PER_SECOND } from '../../rules/tuning';
import { playerOf, type ZoneStore } from '../../store';
import { ZONE_TEXTS } from '../../texts';
import { Announcements } from '../hud/Announcements';
import { Banner } from '../hud/Banner';
import { Basket } from './Basket';
import { CatchEffects } from './CatchEffects';
import { laneCentre } from './effects';
import { Field } from './Field';
import styles from './Field.module.css';
import { PowerBar } from '../hud/PowerBar';
import { ZoneLane } from './ZoneLane';

export interface PlayerFieldProps {
  store: ZoneStore;
  player: number;
  best: number;
  standsStill(): boolean;
  onPick(zone: Zone): void;
}

/** One player's lanes, and the clock that runs them. */
export function PlayerField({ store, player, best, standsStill, onPick }: PlayerFieldProps): ReactElement {
  const texts = useTexts(ZONE_TEXTS);
  const clock = useMotionValue(0);
  const { runId, phase, zone, items, caught, misses, over, ghostZone, ...powers } = useStore(
    store,
    useShallow((state) => {
      const { run, zone } = playerOf(state, player);
      const { items, caught, misses, over, shield } = run;
      return {
        ...{ runId: state.runId, phase: state.phase, zone, items, caught, misses, over, shield },
        streak: run.setup.arcade ? run.streak : 0,
        multiplier: comboMultiplier(run),
        slowSecondsLeft: slowSecondsLeft(run),
        ghostZone: state.ghost && !state.ghost.run.over ? state.ghost.run.zone : null,
        ghostScore: state.ghost?.run.score ?? null,
      };
    }),
  );

  useTick({
    running: phase === 'playing' && !over,
    stepsPerSecond: STEPS_PER_SECOND,
    speed() {
      const state = store.getState();
      return standsStill() ? 0 : (worldSpeed(playerOf(state, player).run) * state.options.speedPercent) / 100;
    },
    onStep: () => store.step(player),
    onFrame: (carry) => clock.set(playerOf(store.getState(), player).run.step + carry),
  });

  return (
    <Field slow={powers.slowSecondsLeft > 0} onPick={onPick}>
      {ZONES.map((lane) => (
        <ZoneLane
          key={lane}
          zone={lane}
          active={lane === zone}
          items={phase === 'paused' ? [] : items.filter((item) => item.zone === lane)}
          clock={clock}
        />
      ))}
      {ghostZone && <Basket zone={ghostZone} ghost />}
      <Basket
        zone={zone}
        catches={caught}
        shielded={powers.shield}
        mood={over ? 'out' : misses > 0 ? 'worried' : 'happy'}
      />
      {over === 'bomb' && (
        <Sprite src={collision} className={styles.blast} style={{ left: laneCentre(zone) }} />
      )}
      <CatchEffects events={store.events} player={player} />
      <div key={runId} className={styles.messages}>
        {phase !== 'ready' && <PowerBar {...powers} />}
        <Announcements store={store} player={player} best={best} />
        {over && phase !== 'over' && <Banner tone="level" sprite={collision} title={texts.out} />}
      </div>
    </Field>
  );
}
