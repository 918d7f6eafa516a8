import { clsx } from 'clsx';
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, CircleDot, Minus } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Pose } from '../../../pose/pose';
import styles from './PoseIcon.module.css';

const ICONS = { left: ArrowLeft, center: CircleDot, right: ArrowRight, up: ArrowUp, down: ArrowDown };

/** A pose as a coloured disc, sized by the font. Decorative: its name must stand beside it. */
export function PoseIcon({ pose }: { pose: Pose | null }): ReactElement {
  const Icon = pose ? ICONS[pose] : Minus;
  return (
    <span aria-hidden className={clsx(styles.disc, pose && styles[pose])}>
      <Icon size="1.1em" strokeWidth={3} />
    </span>
  );
}
