import { CANVAS } from '../rules/drawing';
import type { Brush } from './brush';
import type { Pen } from './pen';
import type { Point } from './raster';

/** A pointer that has been still this long has stopped, and is not just between two events. */
const REST_MS = 300;
/** `button` of a stylus turned upside down. */
const ERASER_END = 5;

/** Lets a mouse, one finger or a stylus hold the pen. Returns the function that takes it away. */
export function listenForPointer(canvas: HTMLCanvasElement, pen: Pen, brush: () => Brush): () => void {
  let pointerId: number | null = null;
  let resting: ReturnType<typeof setTimeout> | undefined;

  function locate(events: readonly PointerEvent[]): Point[] {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return events.map(({ clientX, clientY }) => ({
      x: ((clientX - left) / width) * CANVAS.width,
      y: ((clientY - top) / height) * CANVAS.height,
    }));
  }

  function lift(): void {
    clearTimeout(resting);
    pointerId = null;
    pen.up();
  }

  function onDown(event: PointerEvent): void {
    if (event.button !== 0 && event.button !== ERASER_END) return;
    // A second finger is ignored. A stylus takes over, since what touched first was the hand that holds it.
    if (pointerId !== null && event.pointerType !== 'pen') return;
    lift();
    pointerId = event.pointerId;
    const [at] = locate([event]);
    if (at) pen.down(at, event.button === ERASER_END ? { ...brush(), tool: 'eraser' } : brush());
    if (event.isTrusted) canvas.setPointerCapture(pointerId);
  }

  function onMove(event: PointerEvent): void {
    if (event.pointerId !== pointerId) return;
    // Browsers give the points between two frames only to pages on https.
    const between = 'getCoalescedEvents' in PointerEvent.prototype ? event.getCoalescedEvents() : [];
    pen.move(locate(between.length > 0 ? between : [event]));
    clearTimeout(resting);
    resting = setTimeout(pen.rest, REST_MS);
  }

  function onUp(event: PointerEvent): void {
    if (event.pointerId === pointerId) lift();
  }

  const listening = new AbortController();
  canvas.addEventListener('pointerdown', onDown, listening);
  canvas.addEventListener('pointermove', onMove, listening);
  for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
    canvas.addEventListener(type, onUp, listening);
  }
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), listening);
  return () => {
    listening.abort();
    clearTimeout(resting);
  };
}
