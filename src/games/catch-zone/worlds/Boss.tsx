import { memo, type ReactElement } from 'react';
import { useTexts } from '../../../platform/language';
import styles from './Boss.module.css';
import { BossFigure, type BossFigureProps } from './BossFigure';
import { WORLD_TEXTS } from './texts';
import { useWorld } from './useWorld';
import type { WorldId } from './worldIds';

export interface BossProps extends Omit<BossFigureProps, 'drawing'> {
  world: WorldId;
}

/** The character that throws the fall in a world's last stage. It is square, and as wide as its parent. */
export const Boss = memo(function Boss({ world, state, angry }: BossProps): ReactElement {
  const name = useTexts(WORLD_TEXTS).worlds[world].boss;
  const drawing = useWorld(world)?.boss;
  return (
    <div role="img" aria-label={name} className={styles.boss} data-state={state}>
      {drawing && <BossFigure drawing={drawing} state={state} angry={angry} />}
    </div>
  );
});
