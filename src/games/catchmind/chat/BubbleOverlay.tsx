import { m } from 'framer-motion';
import type { ReactElement } from 'react';
import { useReducedMotion } from '../../../platform/reducedMotion';
import { Confetti } from '../../../ui/Confetti';
import styles from './BubbleOverlay.module.css';
import '../tokens.css';

export const BUBBLE_SECONDS = 3;

/** With more bubbles than this, all are drawn small and keep to the edges, so that a class does not bury the picture. */
const CROWD = 6;
/** Where bubbles start, from 0 (left) to 1 (right). Neighbours in time rise far apart, and mostly at the sides. */
const LANES = [0.02, 0.98, 0.22, 0.78, 0.1, 0.9, 0.34, 0.66];
const EDGE_LANES = [0, 1, 0.07, 0.93];

export interface Bubble {
  /** Rises by one with each guess. */
  id: number;
  kind: 'wrong' | 'correct';
  name: string;
  text: string;
}

/** Guesses floating up over the canvas. Screen readers get the same from the chat. */
export function BubbleOverlay({ bubbles }: { bubbles: readonly Bubble[] }): ReactElement {
  const reducedMotion = useReducedMotion();
  const crowded = bubbles.length > CROWD;
  const lanes = crowded ? EDGE_LANES : LANES;
  const correct = bubbles.findLast(({ kind }) => kind === 'correct');
  return (
    <div className={styles.overlay} data-crowded={crowded || undefined} aria-hidden>
      {bubbles.map(({ id, kind, name, text }) => {
        const across = (lanes[id % lanes.length] ?? 0) * 100;
        return (
          <m.div
            key={id}
            className={styles.lift}
            initial={{ y: reducedMotion ? `-${(id % 3) * 20}%` : '0%' }}
            animate={{ opacity: [1, 1, 0], ...(!reducedMotion && { y: '-74%' }) }}
            transition={{
              y: { duration: BUBBLE_SECONDS, ease: 'easeOut' },
              opacity: { duration: BUBBLE_SECONDS, times: [0, 0.85, 1] },
            }}
          >
            <div
              data-testid="bubble"
              data-kind={kind}
              className={styles.bubble}
              style={{ left: `${across}%`, translate: `-${across}%` }}
            >
              <small>{name}</small>
              <span>{text}</span>
            </div>
          </m.div>
        );
      })}
      {correct && <Confetti key={`confetti-${correct.id}`} seconds={BUBBLE_SECONDS} />}
    </div>
  );
}
