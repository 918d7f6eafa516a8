import type { ReactElement } from 'react';
import { useTexts } from '../../../../platform/language';
import { ProgressBar } from '../../../../ui/ProgressBar';
import { AnimatedBoss } from '../../worlds/AnimatedBoss';
import type { BossState } from '../../worlds/bosses/bossDrawing';
import { WORLD_TEXTS } from '../../worlds/texts';
import type { WorldId } from '../../worlds/worldIds';
import styles from './cast.module.css';
import { STAGE_TEXTS } from './texts';

export interface BossFightProps {
  world: WorldId;
  state: BossState;
  angry: boolean;
  /** Where the boss stands: 0 over the left lane, 2 over the right, or between. */
  lane: number;
  /** 0 to 1. */
  health: number;
}

/** A boss above the lanes, who moves to where he throws, and his health. */
export function BossFight({ world, state, angry, lane, health }: BossFightProps): ReactElement {
  const { boss } = useTexts(WORLD_TEXTS).worlds[world];
  const texts = useTexts(STAGE_TEXTS);
  return (
    <>
      <div
        className={styles.boss}
        style={{ translate: `${lane * 100}%` }}
        data-testid="boss"
        data-state={state}
      >
        <AnimatedBoss world={world} state={state} angry={angry} />
      </div>
      <div className={styles.health} data-testid="boss-health" data-value={Math.round(health * 100)}>
        <span aria-hidden>{boss}</span>
        <ProgressBar label={texts.health(boss)} value={health} />
      </div>
    </>
  );
}
