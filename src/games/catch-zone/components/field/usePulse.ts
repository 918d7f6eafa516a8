import { useAnimateMini } from 'framer-motion';
import { useEffect, type RefObject } from 'react';
import { useReducedMotion } from '../../../../platform/reducedMotion';

/** Plays these transforms on an element each time `count` changes to above zero, without mounting it anew. */
export function usePulse<T extends HTMLElement>(count: number, transform: string[]): RefObject<T> {
  const [element, animate] = useAnimateMini<T>();
  const still = useReducedMotion();
  useEffect(() => {
    if (count > 0 && !still && 'animate' in element.current)
      animate(element.current, { transform }, { duration: 0.28 });
  }, [count, still, transform, element, animate]);
  return element;
}
