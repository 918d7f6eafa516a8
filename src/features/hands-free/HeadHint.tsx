import type { ReactElement } from 'react';
import { useTexts } from '../../platform/language';
import { useHead } from '../../pose/input/context';
import { Hint } from '../../ui/Panel';
import styles from './handsFree.module.css';
import { usePressPose } from './pressPose';
import { HANDS_FREE_TEXTS } from './texts';

/** Says how to use a menu by head, while the camera runs. */
export function HeadHint(): ReactElement | null {
  const texts = useTexts(HANDS_FREE_TEXTS);
  const pressPose = usePressPose();
  const running = useHead(({ status }) => status === 'tracking' || status === 'no-face');
  return running ? <Hint className={styles.hint}>{texts.hint[pressPose]}</Hint> : null;
}
