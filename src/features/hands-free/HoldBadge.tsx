import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import styles from './handsFree.module.css';
import { HoldRing, type HoldRingProps } from './HoldRing';

export interface HoldBadgeProps extends ComponentProps<'div'>, Pick<HoldRingProps, 'hold'> {
  icon?: LucideIcon;
}

/** Says which movement to hold, beside a ring that fills while it is held. */
export function HoldBadge({ hold, icon: Icon, className, children, ...props }: HoldBadgeProps): ReactElement {
  return (
    <div
      data-testid="hold-ring"
      data-holding={hold !== null}
      className={clsx(styles.badge, className)}
      {...props}
    >
      <HoldRing hold={hold}>{Icon && <Icon x={11} y={11} size={18} strokeWidth={3} />}</HoldRing>
      {children}
    </div>
  );
}
