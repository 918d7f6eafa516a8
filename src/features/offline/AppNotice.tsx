import { RefreshCw, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../../platform/language';
import { Button, IconButton } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import styles from './AppNotice.module.css';
import { texts } from './texts';

export interface AppNoticeProps {
  kind: 'offline' | 'update';
  onUpdate(): void;
}

export function AppNotice({ kind, onUpdate }: AppNoticeProps): ReactElement | null {
  const t = useTexts(texts);
  const [closed, setClosed] = useState(false);
  if (closed) return null;

  const actions = (
    <div className={styles.actions}>
      {kind === 'update' && (
        <Button variant="primary" size="small" icon={RefreshCw} onClick={onUpdate}>
          {t.reload}
        </Button>
      )}
      <IconButton size="small" icon={X} label={t.close} onClick={() => setClosed(true)} />
    </div>
  );
  return (
    <Notice className={styles.notice} title={t[kind].title} action={actions}>
      {t[kind].body}
    </Notice>
  );
}
