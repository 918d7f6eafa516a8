import type { MotionValue } from 'framer-motion';
import { memo, type ReactElement } from 'react';
import { Sprite } from '../../../../ui/Sprite';
import { isFruit, type Item } from '../../rules/run';
import { TUNING } from '../../rules/tuning';
import styles from './FallingItem.module.css';
import { fallingSprite } from './fallingSprites';
import { lanesFrom } from './itemPath';
import { useItemMotion } from './useItemMotion';

export interface FallingItemProps {
  item: Item;
  /** The run's step, with the fraction towards the next. */
  clock: MotionValue<number>;
  /** A customer wants it, or it hurts the boss. */
  wanted?: boolean;
  /** The item is only an illustration, and not part of a run. */
  decorative?: boolean;
}

const PARACHUTE = (
  <svg className={styles.above} viewBox="0 0 130 120" fill="var(--color-paper)">
    <path d="m10 55 45 60m65-60-45 60" stroke="var(--color-paper)" strokeWidth="4" />
    <path d="M5 55C5-12 125-12 125 55q-20-14-40 0-20-14-40 0-20-14-40 0z" />
    <path d="M45 55Q45 5 65 5t20 50q-20-14-40 0z" fill="var(--color-sky)" />
  </svg>
);

const COMET_TAIL = (
  <svg className={styles.above} viewBox="0 0 130 150">
    <path d="M17 150 14 50l26 36L65 0l25 86 26-36-3 100z" fill="#ff9a3d" />
    <path d="m38 150-2-42 16 14 13-58 13 58 16-14-2 42z" fill="var(--color-sun-soft)" stroke="none" />
  </svg>
);

const ICE = (
  <svg className={styles.ice} viewBox="0 0 128 128">
    <rect x="3" y="3" width="122" height="122" rx="20" fill="#a6e1ff" />
    <path d="M14 52V28q0-14 14-14h18m68 68v18q0 14-14 14H86" fill="none" stroke="#fff" strokeWidth="9" />
  </svg>
);

const DRIFT_ARROW = 'M6 26h32V6l38 34-38 34V54H6z';
const BOUNCE_ARROW = 'M8 52C4-18 70-24 74 38h16L64 76 36 38h16C48 6 26 10 28 52z';

/** One falling item, with the marks that show how it will move. It follows `clock` without a render. */
export const FallingItem = memo(function FallingItem({
  item,
  clock,
  wanted,
  decorative,
}: FallingItemProps): ReactElement {
  const element = useItemMotion(item, clock);
  const { kind, zone, driftsFrom, bouncesTo, speed, choice } = item;

  return (
    <div
      ref={element}
      className={styles.item}
      data-testid={decorative ? undefined : 'item'}
      data-id={item.id}
      data-kind={kind}
      data-zone={zone}
      data-passed={item.passed || undefined}
      data-from={driftsFrom ?? item.bouncedFrom}
      data-bounces-to={bouncesTo}
      data-speed={speed}
      data-golden={item.golden}
      data-wanted={wanted || undefined}
      aria-hidden
    >
      {speed && (speed === 'slow' ? PARACHUTE : COMET_TAIL)}
      {bouncesTo && ICE}
      <Sprite src={fallingSprite(item)} />
      {driftsFrom && (
        <svg
          className={styles.arrow}
          viewBox="0 0 80 80"
          data-drift
          data-left={lanesFrom(driftsFrom, zone) < 0 || undefined}
        >
          <path d={DRIFT_ARROW} />
        </svg>
      )}
      {bouncesTo && (
        <svg
          className={styles.arrow}
          viewBox="0 0 80 80"
          data-bounce
          data-left={lanesFrom(zone, bouncesTo) < 0 || undefined}
        >
          <path d={BOUNCE_ARROW} />
        </svg>
      )}
      {choice && isFruit(kind) && (
        <span className={styles.worth} data-choice={choice}>
          {TUNING.points[kind]}
        </span>
      )}
    </div>
  );
});
