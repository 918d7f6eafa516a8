import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import styles from './controls.module.css';

export interface ProgressBarProps {
  label: string;
  /** 0 to 1. Left out, the bar shows a wait of unknown length. */
  value?: number;
  className?: string;
}

export function ProgressBar({ label, value, className }: ProgressBarProps): ReactElement {
  const percent = value === undefined ? undefined : Math.round(Math.min(Math.max(value, 0), 1) * 100);
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={percent}
      className={clsx(styles.progress, className)}
    >
      <div style={percent === undefined ? undefined : { translate: `${percent - 100}%` }} />
    </div>
  );
}
