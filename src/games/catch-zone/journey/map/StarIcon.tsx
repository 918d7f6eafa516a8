import { Star } from 'lucide-react';
import type { ReactElement } from 'react';

/** A star on the map: gold once it is earned, and hollow until then. */
export function StarIcon({ earned = true }: { earned?: boolean }): ReactElement {
  return (
    <Star
      aria-hidden
      size="1em"
      fill={earned ? 'var(--color-sun)' : 'rgb(255 255 255 / 55%)'}
      stroke={earned ? 'var(--color-ink)' : 'rgb(51 32 59 / 40%)'}
      strokeWidth={earned ? 2.6 : 1.8}
    />
  );
}
