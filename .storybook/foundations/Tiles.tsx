import type { ReactElement, ReactNode } from 'react';
import styles from './foundations.module.css';

/** As many columns as fit, each at least `width` rem wide. */
export function Tiles({ width, children }: { width: number; children: ReactNode }): ReactElement {
  const gridTemplateColumns = `repeat(auto-fill, minmax(min(${width}rem, 100%), 1fr))`;
  return (
    <div className={`sb-unstyled ${styles.tiles}`} style={{ gridTemplateColumns }}>
      {children}
    </div>
  );
}

export interface TileProps {
  name: string;
  detail?: ReactNode;
  /** The sample reaches the tile's edges. */
  flush?: boolean;
  children: ReactNode;
}

export function Tile({ name, detail, flush, children }: TileProps): ReactElement {
  return (
    <figure className={styles.tile}>
      <div data-flush={flush || undefined}>{children}</div>
      <figcaption>
        <strong>{name}</strong>
        {detail}
      </figcaption>
    </figure>
  );
}
