import { clsx } from 'clsx';
import { CircleAlert, CircleCheck, Info } from 'lucide-react';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import styles from './Notice.module.css';

const ICONS = { error: CircleAlert, success: CircleCheck, info: Info };

export interface NoticeProps extends ComponentProps<'div'> {
  tone?: keyof typeof ICONS;
  title?: string;
  /** The next step, usually a button. */
  action?: ReactNode;
}

/** A message in the flow of the page. Errors are announced at once. */
export function Notice({
  tone = 'info',
  title,
  action,
  className,
  children,
  ...props
}: NoticeProps): ReactElement {
  const Icon = ICONS[tone];
  return (
    <div
      role={tone === 'error' ? 'alert' : 'status'}
      className={clsx(styles.notice, styles[tone], className)}
      {...props}
    >
      <Icon aria-hidden size="1.4em" strokeWidth={2.4} />
      <div className={styles.text}>
        {title && <strong>{title}</strong>}
        {children}
      </div>
      {action}
    </div>
  );
}
