import { useState, type MouseEvent, type ReactElement } from 'react';
import { useTexts } from '../platform/language';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import styles from './Credits.module.css';
import { APP_TEXTS } from './texts';

const NOTICES = `${import.meta.env.BASE_URL}third-party-notices.txt`;

/** A link to the licences. A head or a gamepad could not come back from a text file, so they get it in a dialog. */
export function Credits(): ReactElement {
  const texts = useTexts(APP_TEXTS);
  const [notices, setNotices] = useState<string | null>(null);

  async function open(event: MouseEvent): Promise<void> {
    if (event.isTrusted) return;
    event.preventDefault();
    const response = await fetch(NOTICES).catch(() => null);
    setNotices(response?.ok ? await response.text() : texts.creditsMissing);
  }

  return (
    <>
      <a href={NOTICES} className={styles.link} onClick={(event) => void open(event)}>
        {texts.credits}
      </a>
      {notices !== null && (
        <Dialog title={texts.credits} onClose={() => setNotices(null)}>
          <textarea readOnly aria-label={texts.credits} value={notices} className={styles.notices} />
          <Button variant="primary" onClick={() => setNotices(null)}>
            {texts.close}
          </Button>
        </Dialog>
      )}
    </>
  );
}
