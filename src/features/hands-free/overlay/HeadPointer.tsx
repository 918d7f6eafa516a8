import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { useStore, type StoreApi } from 'zustand';
import { HoldRing } from '../HoldRing';
import type { HeadFeedback } from '../input/headControl';
import styles from './overlay.module.css';

/** The point that the nose aims at, in a ring that fills during a press. It moves without a render. */
export function HeadPointer({ feedback }: { feedback: StoreApi<HeadFeedback> }): ReactElement {
  const element = useRef<HTMLDivElement>(null);
  const hold = useStore(feedback, (state) => state.hold);

  useLayoutEffect(() => {
    function place({ pointer }: HeadFeedback): void {
      const style = element.current?.style;
      if (!style) return;
      style.visibility = pointer ? 'visible' : 'hidden';
      if (pointer) style.translate = `${pointer.x}px ${pointer.y}px`;
    }
    place(feedback.getState());
    return feedback.subscribe(place);
  }, [feedback]);

  return (
    <div ref={element} data-testid="head-pointer" data-holding={hold !== null} className={styles.pointer}>
      <HoldRing hold={hold}>
        <circle cx="20" cy="20" r="3" className={styles.dot} />
      </HoldRing>
    </div>
  );
}
