import { clsx } from 'clsx';
import type { ComponentProps, ReactElement } from 'react';
import styles from './Panel.module.css';

/** A card that stacks its children. */
export function Panel({ className, ...props }: ComponentProps<'section'>): ReactElement {
  return <section className={clsx(styles.panel, className)} {...props} />;
}

/** A row of buttons that wraps. */
export function Actions({ className, ...props }: ComponentProps<'div'>): ReactElement {
  return <div className={clsx(styles.actions, className)} {...props} />;
}

/** A quieter line of explanation. */
export function Hint({ className, ...props }: ComponentProps<'p'>): ReactElement {
  return <p className={clsx(styles.hint, className)} {...props} />;
}
