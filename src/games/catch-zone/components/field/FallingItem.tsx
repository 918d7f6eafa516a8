import type { MotionValue } from 'framer-motion';
import { memo, useLayoutEffect, useRef, type ReactElement } from 'react';
import { Sprite } from '../../../../ui/Sprite';
import type { Item } from '../../rules/run';
import { ITEM_SPRITES } from './itemArt';
import styles from './ZoneLane.module.css';

export interface FallingItemProps {
  item: Item;
  /** The run's step, with the fraction towards the next. */
  clock: MotionValue<number>;
}

export const FallingItem = memo(function FallingItem({ item, clock }: FallingItemProps): ReactElement {
  const element = useRef<HTMLDivElement>(null);
  const { id, bornStep, fallSteps } = item;

  // Written here rather than through `style`, which framer-motion would paint a frame late.
  useLayoutEffect(() => {
    function place(step: number): void {
      const progress = (step - bornStep) / fallSteps;
      const turnDegrees = (progress - 0.7) * (id % 2 ? 36 : -36);
      element.current?.style.setProperty(
        'transform',
        `translateY(calc(var(--fall) * ${progress})) rotate(${turnDegrees}deg)`,
      );
    }
    place(clock.get());
    return clock.on('change', place);
  }, [clock, id, bornStep, fallSteps]);

  return (
    <div
      ref={element}
      className={styles.item}
      data-testid="item"
      data-id={id}
      data-kind={item.kind}
      data-zone={item.zone}
      data-passed={item.passed || undefined}
    >
      <Sprite src={ITEM_SPRITES[item.kind]} />
    </div>
  );
});
