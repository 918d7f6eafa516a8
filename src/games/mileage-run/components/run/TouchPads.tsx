import { ArrowBigDown, ArrowBigUp } from 'lucide-react';
import { useEffect, useRef, type PointerEvent, type ReactElement } from 'react';
import { useTexts } from '../../../../platform/language';
import { RUN_TEXTS } from '../../texts';
import type { Hands } from '../../useControls';
import styles from './screen.module.css';

/** Each half of the screen is a control. The pads only say which is which. */
export function TouchPads({ hands }: { hands: Hands }): ReactElement {
  const texts = useTexts(RUN_TEXTS);
  const slides = useRef(new Map<number, () => void>());

  function lift({ pointerId }: PointerEvent): void {
    slides.current.get(pointerId)?.();
    slides.current.delete(pointerId);
  }

  function hold(event: PointerEvent): void {
    lift(event);
    event.currentTarget.setPointerCapture(event.pointerId);
    slides.current.set(event.pointerId, hands.slide());
  }

  useEffect(() => {
    const held = slides.current;
    const liftAll = (): void => held.forEach((release) => release());
    window.addEventListener('blur', liftAll);
    return () => window.removeEventListener('blur', liftAll);
  }, []);

  return (
    <div aria-hidden className={styles.pads} onContextMenu={(event) => event.preventDefault()}>
      <div onPointerDown={hold} onPointerUp={lift} onPointerCancel={lift} onLostPointerCapture={lift}>
        <span>
          <ArrowBigDown size="2em" fill="var(--color-paper)" />
          {texts.slide}
        </span>
      </div>
      <div onPointerDown={() => hands.jump()}>
        <span data-testid="jump-pad">
          <ArrowBigUp size="2em" fill="var(--color-paper)" />
          {texts.jump}
        </span>
      </div>
    </div>
  );
}
