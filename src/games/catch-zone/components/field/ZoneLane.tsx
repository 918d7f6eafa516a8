import { m, type MotionValue } from 'framer-motion';
import { memo, type ReactElement } from 'react';
import { shallow } from 'zustand/shallow';
import { useTexts } from '../../../../platform/language';
import type { Item, Zone } from '../../rules/run';
import { ZONE_TEXTS } from '../../texts';
import { BasketArt } from './BasketArt';
import { FallingItem } from './FallingItem';
import styles from './ZoneLane.module.css';

export interface ZoneLaneProps {
  zone: Zone;
  /** The basket is here. */
  active: boolean;
  /** The items in this lane. */
  items: readonly Item[];
  clock: MotionValue<number>;
}

function isSameLane({ items: before, ...was }: ZoneLaneProps, { items, ...is }: ZoneLaneProps): boolean {
  return shallow(before, items) && shallow(was, is);
}

export const ZoneLane = memo(function ZoneLane({ zone, active, items, clock }: ZoneLaneProps): ReactElement {
  const texts = useTexts(ZONE_TEXTS);
  return (
    <div
      role="group"
      aria-label={texts.lane(texts.zones[zone])}
      className={styles.lane}
      data-lane={zone}
      data-active={active}
    >
      <m.div
        className={styles.light}
        initial={false}
        animate={{ opacity: active ? 1 : 0 }}
        transition={{ duration: 0.1 }}
      />
      <div className={styles.outline}>
        <BasketArt outline />
      </div>
      {items.map((item) => (
        <FallingItem key={item.id} item={item} clock={clock} />
      ))}
    </div>
  );
}, isSameLane);
