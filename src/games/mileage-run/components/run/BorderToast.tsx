import { m } from 'framer-motion';
import type { ReactElement } from 'react';
import { Mileage } from '../../../../features/wallet/Mileage';
import { useTexts } from '../../../../platform/language';
import { RUN_TEXTS } from '../../texts';
import styles from './messages.module.css';

export interface BorderToastProps {
  country: string;
  reward: number;
  faster: boolean;
}

/** Greets an endless run's next country, with the border's reward and a warning if the speed has risen. */
export function BorderToast({ country, reward, faster }: BorderToastProps): ReactElement {
  const texts = useTexts(RUN_TEXTS);
  return (
    <m.p role="status" className={styles.toast} initial={{ scale: 0.5, y: 24 }} animate={{ scale: 1, y: 0 }}>
      <span>{texts.welcome(country)}</span>
      <Mileage amount={reward} />
      {faster && <mark>{texts.faster}</mark>}
    </m.p>
  );
}
