import { Pause, Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { defineTexts, useTexts } from '../../../../platform/language';
import { Button } from '../../../../ui/Button';
import styles from './Cover.module.css';

const TEXTS = defineTexts({
  en: { paused: 'The host paused the game', resume: 'Resume' },
  ko: { paused: '방장이 게임을 잠시 멈췄어요', resume: '계속하기' },
});

/** Hides the canvas during a pause, so that the class looks up and nobody gains time. Only the host gets `onResume`. */
export function PauseCover({ onResume }: { onResume?(): void }): ReactElement {
  const texts = useTexts(TEXTS);
  return (
    <div data-testid="paused" className={styles.cover} data-tone="light" data-on-top>
      <span className={styles.count}>
        <Pause aria-hidden size="0.8em" fill="currentColor" />
      </span>
      <h2 className={styles.title}>{texts.paused}</h2>
      {onResume && (
        <Button variant="primary" icon={Play} onClick={onResume}>
          {texts.resume}
        </Button>
      )}
    </div>
  );
}
