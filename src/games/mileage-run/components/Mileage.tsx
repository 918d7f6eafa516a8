import { clsx } from 'clsx';
import { memo, type ReactElement } from 'react';
import { useLanguage, useTexts } from '../../../platform/language';
import { Sprite } from '../../../ui/Sprite';
import { pictureUrl } from '../render/pictures';
import { RUN_TEXTS } from '../texts';
import styles from './badges.module.css';

export interface MileageProps {
  amount: number;
  className?: string;
  testId?: string;
}

export const Mileage = memo(function Mileage({ amount, className, testId }: MileageProps): ReactElement {
  const texts = useTexts(RUN_TEXTS);
  const language = useLanguage();
  return (
    <span className={clsx(styles.mileage, className)} data-testid={testId} data-value={testId && amount}>
      <Sprite src={pictureUrl('pickups/coin.svg')} alt={texts.mileage} size="1.1em" />
      {amount.toLocaleString(language)}
    </span>
  );
});
