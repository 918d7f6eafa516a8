import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import styles from './handsFree.module.css';

export interface HoldRingProps {
  /** The ring fills over `ms`, and restarts whenever this is a new object. Null leaves it empty. */
  hold: { ms: number } | null;
  /** Drawn inside, in a square of 40 units. */
  children?: ReactNode;
}

/** A progress ring for a movement that must be held. */
export function HoldRing({ hold, children }: HoldRingProps): ReactElement {
  const ring = useRef<SVGCircleElement>(null);

  // Not a CSS animation: the ring is information, and must fill under reduced motion too.
  useEffect(() => {
    if (!hold) return undefined;
    const filling = ring.current?.animate?.(
      { strokeDashoffset: [1, 0] },
      { duration: hold.ms, fill: 'forwards' },
    );
    return () => filling?.cancel();
  }, [hold]);

  return (
    <svg viewBox="0 0 40 40" aria-hidden>
      <circle cx="20" cy="20" r="16" className={styles.track} />
      <circle ref={ring} cx="20" cy="20" r="16" pathLength={1} className={styles.fill} />
      {children}
    </svg>
  );
}
