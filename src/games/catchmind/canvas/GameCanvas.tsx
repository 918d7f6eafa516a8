import { useEffect, useEffectEvent, useRef, type ReactElement, type ReactNode } from 'react';
import type { StoreApi } from 'zustand';
import { defineTexts, useTexts } from '../../../platform/language';
import { FIRST_BRUSH, type Brush } from './brush';
import { brushCursor } from './brushCursor';
import { createDisplay } from './display';
import { createPen } from './pen';
import { listenForPointer } from './pointerInput';
import { useCanvasScale } from './useCanvasScale';
import { CANVAS, visibleActions, type Drawing, type DrawOp } from '../rules/drawing';
import styles from './GameCanvas.module.css';
import '../tokens.css';

const TEXTS = defineTexts({
  en: { mine: 'Your drawing. Draw here with a mouse, finger or pen.', theirs: 'The drawing' },
  ko: { mine: '내 그림. 마우스나 손가락, 펜으로 여기에 그리세요.', theirs: '출제자의 그림' },
});

export interface GameCanvasProps {
  /** The canvas only shows this. It keeps nothing that a reconnection or a new size could lose. */
  history: StoreApi<Drawing>;
  /** Null for whoever only looks. */
  brush: Brush | null;
  /** Must apply the op to `history` before it returns. */
  onDraw(op: DrawOp): void;
  /** Time is running out. */
  danger?: boolean;
  /** Laid over the drawing. */
  children?: ReactNode;
}

/** The largest 540×360 sheet that fits its parent. Strokes reach it without a render. */
export function GameCanvas({ history, brush, onDraw, danger, children }: GameCanvasProps): ReactElement {
  const texts = useTexts(TEXTS);
  const canvas = useRef<HTMLCanvasElement>(null);
  const scale = useCanvasScale(canvas);
  const canDraw = brush !== null;
  const currentBrush = useEffectEvent(() => brush ?? FIRST_BRUSH);
  const draw = useEffectEvent(onDraw);

  useEffect(() => {
    if (!canvas.current || scale === null) return undefined;
    const display = createDisplay(canvas.current, scale);
    const show = (drawing: Drawing): void => void display.show(visibleActions(drawing));
    show(history.getState());
    const unsubscribe = history.subscribe(show);
    return () => {
      unsubscribe();
      display.stop();
    };
  }, [history, scale]);

  useEffect(() => {
    if (!canvas.current || !canDraw) return undefined;
    const pen = createPen(history.getState, (op) => draw(op));
    return listenForPointer(canvas.current, pen, () => currentBrush());
  }, [history, canDraw]);

  useEffect(() => {
    const element = canvas.current;
    if (element) element.style.cursor = brush ? brushCursor(brush, element.clientWidth / CANVAS.width) : '';
  }, [brush, scale]);

  return (
    <div className={styles.space}>
      <div className={styles.sheet} data-danger={danger || undefined}>
        <canvas
          ref={canvas}
          width={CANVAS.width}
          height={CANVAS.height}
          data-testid="drawing"
          data-can-draw={canDraw}
          aria-label={canDraw ? texts.mine : texts.theirs}
        />
        {children}
      </div>
    </div>
  );
}
