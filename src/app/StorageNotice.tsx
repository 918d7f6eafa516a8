import { X } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { useTexts } from '../platform/language';
import { useStorageProblem } from '../platform/storage/storageProblem';
import { IconButton } from '../ui/Button';
import { Notice } from '../ui/Notice';
import styles from './StatusPages.module.css';
import { APP_TEXTS } from './texts';

/** The notice closes by itself, because it covers part of the game and the player may be unable to use a hand. */
const SHOWN_MS = 20_000;

function dismiss(): void {
  useStorageProblem.setState({ problem: null });
}

export function StorageNotice(): ReactElement | null {
  const texts = useTexts(APP_TEXTS);
  const problem = useStorageProblem((state) => state.problem);
  useEffect(() => {
    if (!problem) return undefined;
    const timer = setTimeout(dismiss, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [problem]);

  if (!problem) return null;
  return (
    <Notice
      tone="error"
      className={styles.toast}
      action={<IconButton icon={X} size="small" label={texts.dismiss} onClick={dismiss} />}
    >
      {texts.storage[problem]}
    </Notice>
  );
}
