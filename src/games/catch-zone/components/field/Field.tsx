import type { ComponentProps, PointerEvent, ReactElement } from 'react';
import { ZONES, type Zone } from '../../rules/run';
import styles from './Field.module.css';

export interface FieldProps extends ComponentProps<'div'> {
  slow?: boolean;
  /** A finger or the mouse went down on a lane, or slid to another. */
  onPick?(zone: Zone): void;
}

/** The box that three lanes and a basket stand in. Everything inside is sized by it. */
export function Field({ slow, onPick, children, ...props }: FieldProps): ReactElement {
  function pick({ buttons, clientX, currentTarget }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const zone = ZONES[Math.floor(((clientX - left) / width) * ZONES.length)];
    if (buttons > 0 && zone) onPick?.(zone);
  }

  return (
    <div
      className={styles.field}
      data-slow={slow || undefined}
      onPointerDown={pick}
      onPointerMove={pick}
      {...props}
    >
      <div className={styles.lanes}>{children}</div>
    </div>
  );
}
