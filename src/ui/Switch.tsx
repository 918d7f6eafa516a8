import type { ReactElement } from 'react';
import styles from './controls.module.css';

export interface SwitchProps {
  label: string;
  hint?: string;
  checked: boolean;
  onChange(checked: boolean): void;
  /** Can be chosen and pressed by head or gamepad. */
  head?: boolean;
  disabled?: boolean;
}

export function Switch({ label, hint, onChange, head, ...input }: SwitchProps): ReactElement {
  return (
    <label className={styles.spread} data-head={head || undefined}>
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        className={styles.switch}
        onChange={(event) => onChange(event.target.checked)}
        {...input}
      />
    </label>
  );
}
