import type { ReactElement, ReactNode } from 'react';
import pear from 'sprite:pear';
import apple from 'sprite:red-apple';
import orange from 'sprite:tangerine';
import { Confetti } from '../../../../ui/Confetti';
import { Sprite } from '../../../../ui/Sprite';
import { useWornBasket } from '../../baskets/worn';
import { BasketArt } from '../field/BasketArt';
import styles from './results.module.css';

/** The heading of a results screen. After a good run the basket beside it is full, and jumps for joy. */
export function Headline({ happy, children }: { happy: boolean; children: ReactNode }): ReactElement {
  const { look } = useWornBasket();
  return (
    <div className={styles.headline} data-happy={happy || undefined}>
      <div className={styles.mascot}>
        {happy && [pear, orange, apple].map((fruit) => <Sprite key={fruit} src={fruit} />)}
        <BasketArt look={look} mood={happy ? 'happy' : 'worried'} />
      </div>
      <h2>{children}</h2>
      {happy && <Confetti />}
    </div>
  );
}
