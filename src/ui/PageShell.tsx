import { House } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { defineTexts, useTexts } from '../platform/language';
import { usePageTitle } from '../platform/usePageTitle';
import { ButtonLink } from './Button';
import styles from './PageShell.module.css';

const TEXTS = defineTexts({ en: { home: 'Home' }, ko: { home: '처음으로' } });

export interface PageShellProps {
  title: string;
  wide?: boolean;
  /** Shown at the end of the title's row. */
  actions?: ReactNode;
  children: ReactNode;
}

/** The frame of a page that scrolls: a way home, a title and a column of panels. */
export function PageShell({ title, wide, actions, children }: PageShellProps): ReactElement {
  const texts = useTexts(TEXTS);
  usePageTitle(title);
  return (
    <div className={styles.page} data-wide={wide || undefined}>
      <header className={styles.header}>
        <div className={styles.column}>
          <ButtonLink to="/" icon={House} aria-label={texts.home} title={texts.home} />
          <h1>{title}</h1>
          {actions}
        </div>
      </header>
      <main className={styles.column}>{children}</main>
    </div>
  );
}
