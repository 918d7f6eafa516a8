import { domAnimation, LazyMotion, MotionConfig } from 'framer-motion';
import type { ReactElement, ReactNode } from 'react';
import { useReducedMotion } from '../platform/reducedMotion';

/** Enables framer-motion's `m.*` elements. Each game wraps itself in it, so the home page loads no framer-motion. */
export function Motion({ children }: { children: ReactNode }): ReactElement {
  return (
    <LazyMotion features={domAnimation} strict>
      <MotionConfig reducedMotion={useReducedMotion() ? 'always' : 'never'}>{children}</MotionConfig>
    </LazyMotion>
  );
}
