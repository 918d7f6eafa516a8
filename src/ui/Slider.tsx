import { useId, type ReactElement } from 'react';
import styles from './controls.module.css';

export interface SliderProps {
  label: string;
  value: number;
  min: number;
  max: number;
  step?: number;
  /** The value in words, such as "60%". */
  valueText: string;
  onChange(value: number): void;
  disabled?: boolean;
}

export function Slider({ label, valueText, onChange, ...input }: SliderProps): ReactElement {
  const id = useId();
  return (
    <div className={styles.field}>
      <div className={styles.spread}>
        <label htmlFor={id}>{label}</label>
        <span aria-hidden>{valueText}</span>
      </div>
      <input
        id={id}
        type="range"
        className={styles.slider}
        aria-valuetext={valueText}
        onChange={(event) => onChange(event.target.valueAsNumber)}
        {...input}
      />
    </div>
  );
}
