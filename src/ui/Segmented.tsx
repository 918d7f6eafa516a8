import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import styles from './controls.module.css';

export interface SegmentedProps<T> {
  label: string;
  /** Shows the label above the choices; otherwise only screen readers get it. */
  showLabel?: boolean;
  options: readonly { value: T; label: ReactNode }[];
  value: T;
  onChange(value: NoInfer<T>): void;
  disabled?: boolean;
  className?: string;
}

/** One choice out of a few. They are buttons, not radios, so that the arrow keys stay with the game. */
export function Segmented<T extends string | number>(props: SegmentedProps<T>): ReactElement {
  const { label, showLabel, options, value, onChange, disabled, className } = props;
  return (
    <div role="group" aria-label={label} className={clsx(styles.field, className)}>
      {showLabel && <span aria-hidden>{label}</span>}
      <div className={styles.segments}>
        {options.map((option) => (
          <button
            key={option.value}
            type="button"
            aria-pressed={option.value === value}
            disabled={disabled}
            onClick={() => onChange(option.value)}
          >
            {option.label}
          </button>
        ))}
      </div>
    </div>
  );
}
