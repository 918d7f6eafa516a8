import { m } from 'framer-motion';
import { memo, type ReactElement } from 'react';
import { useTexts } from '../../../../platform/language';
import { useReducedMotion } from '../../../../platform/reducedMotion';
import { useWornBasket } from '../../baskets/worn';
import { ZONES, type Zone } from '../../rules/run';
import { ZONE_TEXTS } from '../../texts';
import styles from './Basket.module.css';
import { BasketArt, type Mood } from './BasketArt';
import { usePulse } from './usePulse';

export interface BasketProps {
  zone: Zone;
  /** It squashes each time this rises. */
  catches?: number;
  mood?: Mood;
  shielded?: boolean;
  /** The recorded basket of a challenge. */
  ghost?: boolean;
}

const SQUASH = ['scale(1.22, 0.72)', 'scale(0.94, 1.08)', 'scale(1, 1)'];

/** The player's basket. The rules use a new zone at once, and the slide only follows. */
export const Basket = memo(function Basket({
  zone,
  catches = 0,
  mood,
  shielded,
  ghost,
}: BasketProps): ReactElement {
  const texts = useTexts(ZONE_TEXTS);
  const worn = useWornBasket();
  const still = useReducedMotion();
  const body = usePulse<HTMLDivElement>(catches, SQUASH);
  return (
    <m.div
      role="img"
      aria-label={ghost ? texts.ghost : texts.basketIn(texts.zones[zone])}
      data-testid={ghost ? 'ghost' : 'basket'}
      data-zone={zone}
      data-basket={ghost ? undefined : worn.key}
      data-shielded={shielded || undefined}
      className={ghost ? styles.ghost : styles.basket}
      initial={false}
      animate={{ transform: `translateX(${ZONES.indexOf(zone) * 100}%)` }}
      transition={{ duration: still ? 0 : 0.11, ease: [0.1, 0.9, 0.3, 1] }}
    >
      <div ref={body} className={styles.body}>
        <BasketArt look={ghost ? undefined : worn.look} mood={mood} />
      </div>
    </m.div>
  );
});
