import type { CSSProperties, ReactElement } from 'react';
import styles from './FittedName.module.css';

/** Hangul, Han, emoji and the widest Latin letters are about square. */
const WIDE = /[\u1100-\u{10ffff}MWmw@]/u;
const NARROW_EMS = 0.62;

function widthInEms(name: string): number {
  return [...name].reduce((sum, character) => sum + (WIDE.test(character) ? 1 : NARROW_EMS), 0);
}

/** A nickname that is never cut off: it takes the free space of a flex row, and shrinks or breaks in two to fit. */
export function FittedName({ name }: { name: string }): ReactElement {
  return (
    <span className={styles.box} style={{ '--ems': widthInEms(name) } as CSSProperties}>
      <bdi>{name}</bdi>
    </span>
  );
}
