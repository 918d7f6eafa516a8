import confetti from 'canvas-confetti';
import { useEffect, useRef, type ReactElement } from 'react';
import { useReducedMotion } from '../../../platform/reducedMotion';
import styles from './BubbleOverlay.module.css';

/** The library counts a particle's life in sixtieths of a second. */
const LIFE_TICKS = 180;

/** Bursts once, when mounted, over its positioned parent. */
export function Confetti(): ReactElement | null {
  const canvas = useRef<HTMLCanvasElement>(null);
  const reducedMotion = useReducedMotion();

  useEffect(() => {
    if (!canvas.current) return undefined;
    // Its worker would come from a blob, which a strict content security policy forbids.
    const fire = confetti.create(canvas.current, { resize: true, useWorker: false });
    const startVelocity = canvas.current.clientHeight / 9;
    const burst = { particleCount: 60, spread: 65, ticks: LIFE_TICKS, gravity: 0.7, startVelocity };
    void fire({ ...burst, angle: 60, origin: { x: 0, y: 1 } });
    void fire({ ...burst, angle: 120, origin: { x: 1, y: 1 } });
    return () => fire.reset();
  }, [reducedMotion]);

  return reducedMotion ? null : (
    <canvas ref={canvas} data-testid="confetti" className={styles.confetti} aria-hidden />
  );
}
