import { domAnimation, LazyMotion, MotionConfig } from 'framer-motion';
import type { ReactElement, ReactNode } from 'react';
import { useReducedMotion } from '../platform/reducedMotion';

/** Brings `m.*` elements to life. Each game wraps itself in it, so the home page loads no framer-motion. */
export function Motion({ children }: { children: ReactNode }): ReactElement {
  return (
    <LazyMotion features={domAnimation} strict>
      <MotionConfig reducedMotion={useReducedMotion() ? 'always' : 'never'}>{children}</MotionConfig>
    </LazyMotion>
  );
}
