import { memo, type ReactElement } from 'react';
import fire from 'sprite:fire';
import ghost from 'sprite:ghost';
import { useLanguage, useTexts } from '../../../../platform/language';
import { Sprite } from '../../../../ui/Sprite';
import { ZONE_TEXTS } from '../../texts';
import styles from './Banner.module.css';
import { ITEM_SPRITES } from '../field/itemArt';

export interface PowerBarProps {
  /** Fruit in a row; 0 outside Arcade. */
  streak: number;
  multiplier: number;
  shield: boolean;
  slowSecondsLeft: number;
  /** The ghost's score so far, in a challenge. */
  ghostScore: number | null;
}

/** What is in force right now. */
export const PowerBar = memo(function PowerBar({
  streak,
  multiplier,
  shield,
  slowSecondsLeft,
  ghostScore,
}: PowerBarProps): ReactElement {
  const texts = useTexts(ZONE_TEXTS);
  const language = useLanguage();
  return (
    <ul className={styles.powers}>
      {streak >= 2 && (
        <li data-testid="combo" data-value={multiplier} data-hot={multiplier > 1 || undefined}>
          <Sprite src={fire} size="1.5em" />
          {texts.combo(streak)}
          {multiplier > 1 && <strong>×{multiplier}</strong>}
        </li>
      )}
      {shield && (
        <li data-testid="shield">
          <Sprite src={ITEM_SPRITES.shield} size="1.5em" />
          {texts.items.shield}
        </li>
      )}
      {slowSecondsLeft > 0 && (
        <li data-testid="slow" data-value={slowSecondsLeft}>
          <Sprite src={ITEM_SPRITES.slow} size="1.5em" alt={texts.items.slow} />
          <strong>{texts.seconds(slowSecondsLeft)}</strong>
        </li>
      )}
      {ghostScore !== null && (
        <li data-testid="ghost-score" data-value={ghostScore}>
          <Sprite src={ghost} size="1.5em" alt={texts.ghost} />
          <strong>{ghostScore.toLocaleString(language)}</strong>
        </li>
      )}
    </ul>
  );
});
