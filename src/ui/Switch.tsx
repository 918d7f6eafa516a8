import type { ReactElement } from 'react';
import styles from './controls.module.css';

export interface SwitchProps {
  label: string;
  hint?: string;
  checked: boolean;
  onChange(checked: boolean): void;
  disabled?: boolean;
}

export function Switch({ label, hint, onChange, ...input }: SwitchProps): ReactElement {
  return (
    <label className={styles.spread}>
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
