import type { ReactElement } from 'react';
import { defineTexts, useTexts } from '../../../../platform/language';
import styles from './Banner.module.css';

const TEXTS = defineTexts({
  en: { draw: 'Draw', solved: 'You got it!' },
  ko: { draw: '제시어', solved: '맞혔어요!' },
});

export interface WordBannerProps {
  word: string;
  /** The word in the other language, in a language lesson. */
  meaning?: string | null;
  /** Shown to a guesser who has found it, not to the drawer. */
  solved?: boolean;
}

/** The word to draw. */
export function WordBanner({ word, meaning, solved }: WordBannerProps): ReactElement {
  const texts = useTexts(TEXTS);
  return (
    <div role="status" className={styles.banner} data-tone={solved ? 'solved' : 'word'}>
      <span className={styles.tag}>{solved ? texts.solved : texts.draw}</span>
      <strong data-testid={solved ? 'solved-word' : 'word'} className={styles.word}>
        {word}
      </strong>
      {meaning && <span className={styles.note}>{meaning}</span>}
    </div>
  );
}
