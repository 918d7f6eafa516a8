import { clsx } from 'clsx';
import { memo, type ReactElement } from 'react';
import { defineTexts, useLanguage, useTexts } from '../../platform/language';
import { Sprite } from '../../ui/Sprite';
import coin from './coin.svg?url&no-inline';
import styles from './wallet.module.css';

const TEXTS = defineTexts({ en: { mileage: 'Mileage' }, ko: { mileage: '마일리지' } });

export interface MileageProps {
  amount: number;
  className?: string;
  testId?: string;
}

/** An amount of mileage beside its coin, at the size of the text around it: a price, a reward or a score. */
export const Mileage = memo(function Mileage({ amount, className, testId }: MileageProps): ReactElement {
  const texts = useTexts(TEXTS);
  const language = useLanguage();
  return (
    <span className={clsx(styles.mileage, className)} data-testid={testId} data-value={testId && amount}>
      <Sprite src={coin} alt={texts.mileage} size="1.1em" />
      <span>{amount.toLocaleString(language)}</span>
    </span>
  );
});
