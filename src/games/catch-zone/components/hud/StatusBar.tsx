import type { ReactElement } from 'react';
import fire from 'sprite:fire';
import ghost from 'sprite:ghost';
import star from 'sprite:outlined/glowing-star';
import { useLanguage, useTexts } from '../../../../platform/language';
import { ProgressBar } from '../../../../ui/ProgressBar';
import { Sprite } from '../../../../ui/Sprite';
import type { LivesLeft } from '../../rules/lives';
import { ZONE_TEXTS } from '../../texts';
import { ITEM_SPRITES } from '../field/itemArt';
import { Lives } from './Lives';
import styles from './StatusBar.module.css';

export interface StatusBarProps extends LivesLeft {
  /** Fruit in a row; 0 in a mode with no combo. */
  streak: number;
  multiplier: number;
  shield: boolean;
  slowSecondsLeft: number;
  /** The ghost's score so far, in a challenge. */
  ghostScore: number | null;
  /** The fever meter, 0 to 1, which drains during a fever. Null outside the Journey. */
  meter: number | null;
  fever: boolean;
}

/** The bar above the lanes, where a turned head still sees it: the lives or time left, and the active effects. */
export function StatusBar(props: StatusBarProps): ReactElement {
  const { kind, left, most, streak, multiplier, shield, slowSecondsLeft, ghostScore, meter, fever } = props;
  const texts = useTexts(ZONE_TEXTS);
  const language = useLanguage();
  return (
    <div className={styles.bar} data-fever={fever || undefined}>
      <div className={styles.side}>
        {streak >= 2 && (
          <span
            className={styles.power}
            data-testid="combo"
            data-value={multiplier}
            data-hot={multiplier > 1 || undefined}
          >
            <Sprite src={fire} size="1.3em" />
            <span className={styles.words}>{texts.combo(streak)}</span>
            <span className={styles.count} aria-hidden>
              {streak}
            </span>
            {multiplier > 1 && <strong>×{multiplier}</strong>}
          </span>
        )}
      </div>
      <Lives kind={kind} left={left} most={most} />
      <div className={styles.side}>
        {shield && (
          <Sprite src={ITEM_SPRITES.shield} size="1.6em" alt={texts.items.shield} data-testid="shield" />
        )}
        {slowSecondsLeft > 0 && (
          <span className={styles.power} data-testid="slow" data-value={slowSecondsLeft}>
            <Sprite src={ITEM_SPRITES.slow} size="1.3em" alt={texts.items.slow} />
            {texts.seconds(slowSecondsLeft)}
          </span>
        )}
        {ghostScore !== null && (
          <span className={styles.power} data-testid="ghost-score" data-value={ghostScore}>
            <Sprite src={ghost} size="1.3em" alt={texts.ghost} />
            {ghostScore.toLocaleString(language)}
          </span>
        )}
        {meter !== null && (
          <span className={styles.meter} data-testid="fever" data-active={fever}>
            <ProgressBar label={texts.feverMeter} value={meter} />
            <Sprite src={star} size="1.8em" />
          </span>
        )}
      </div>
    </div>
  );
}
