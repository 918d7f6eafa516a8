import type { ReactElement, ReactNode } from 'react';
import styles from './foundations.module.css';
import { tokensStartingWith } from './tokens';

export interface TokenTableProps {
  prefix: string;
  /** Draws an example of a token's value. */
  sample(value: string): ReactNode;
}

function withPixels(value: string): string {
  return /^[\d.]+rem$/.test(value) ? `${value} (${parseFloat(value) * 16} px)` : value;
}

export function TokenTable({ prefix, sample }: TokenTableProps): ReactElement {
  return (
    <dl className={`sb-unstyled ${styles.table}`}>
      {tokensStartingWith(prefix).map(([name, value]) => (
        <div key={name}>
          <dt>
            <strong>{name}</strong>
            {withPixels(value)}
          </dt>
          <dd>{sample(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
