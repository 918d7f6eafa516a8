import type { ReactElement } from 'react';
import lotus from 'sprite:person-in-lotus-position';
import { useTexts } from '../../platform/language';
import { Sprite } from '../../ui/Sprite';
import { BREAK_AFTER_MINUTES } from './breakReminder';
import styles from './GameFrame.module.css';
import { PLAY_TEXTS } from './texts';

/** Suggests resting the neck after long head play. It shows in a menu between runs, and blocks nothing. */
export function BreakNotice(): ReactElement {
  const texts = useTexts(PLAY_TEXTS);
  return (
    <p role="status" className={styles.breakNotice} data-testid="break">
      <Sprite src={lotus} size="2.4em" />
      <span>
        <strong>{texts.breakTitle}</strong> {texts.breakHint(BREAK_AFTER_MINUTES)}
      </span>
    </p>
  );
}
