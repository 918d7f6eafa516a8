import { clsx } from 'clsx';
import { ArrowRight, ArrowUp } from 'lucide-react';
import { useEffect, useRef, type ComponentProps, type ReactElement } from 'react';
import styles from './handsFree.module.css';

export interface HoldBadgeProps extends ComponentProps<'div'> {
  /** The ring fills over this time; null leaves it empty. */
  holdMs: number | null;
  arrow?: 'up' | 'right';
}

export function HoldBadge({ holdMs, arrow, className, children, ...props }: HoldBadgeProps): ReactElement {
  const ring = useRef<SVGCircleElement>(null);
  const Arrow = arrow && { up: ArrowUp, right: ArrowRight }[arrow];

  // Not a CSS animation: the ring is information, and must fill under reduced motion too.
  useEffect(() => {
    if (holdMs === null) return undefined;
    const filling = ring.current?.animate?.(
      { strokeDashoffset: [1, 0] },
      { duration: holdMs, fill: 'forwards' },
    );
    return () => filling?.cancel();
  }, [holdMs]);

  return (
    <div
      data-testid="hold-ring"
      data-holding={holdMs !== null}
      className={clsx(styles.badge, className)}
      {...props}
    >
      <svg viewBox="0 0 40 40" aria-hidden>
        <circle cx="20" cy="20" r="16" className={styles.track} />
        <circle ref={ring} cx="20" cy="20" r="16" pathLength={1} className={styles.fill} />
        {Arrow && <Arrow x={11} y={11} size={18} strokeWidth={3.5} />}
      </svg>
      {children}
    </div>
  );
}
