import { CANVAS } from '../rules/drawing';
import type { Brush } from './brush';
import { distance } from './curve';
import type { Pen } from './pen';
import type { Point } from './raster';
import { isShape } from './shapes';

/** A pointer that has been still this long has stopped, and is not just between two events. */
const REST_MS = 300;
/** `button` of a stylus turned upside down. */
const ERASER_END = 5;
/** A press that moves less than this is a click, and not a drag. In CSS pixels. */
const CLICK_PIXELS = 6;

/** A place in the window, in the canvas's logical units. */
export function toCanvas(canvas: HTMLCanvasElement, { x, y }: Point): Point {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return { x: ((x - left) / width) * CANVAS.width, y: ((y - top) / height) * CANVAS.height };
}

/**
 * Lets a mouse, one finger or a stylus draw. Returns the function that stops listening. After a click with a shape, or
 * with any tool when steering by hover, the pen stays down until the next click.
 */
export function listenForPointer(
  canvas: HTMLCanvasElement,
  pen: Pen,
  brush: () => Brush,
  byHover: () => boolean = () => false,
): () => void {
  let pointerId: number | null = null;
  let pressedAt: Point = { x: 0, y: 0 };
  let leftDown = false;
  let resting: ReturnType<typeof setTimeout> | undefined;

  function locate(events: readonly PointerEvent[]): Point[] {
    return events.map(({ clientX, clientY }) => toCanvas(canvas, { x: clientX, y: clientY }));
  }

  function lift(): void {
    clearTimeout(resting);
    [pointerId, leftDown] = [null, false];
    pen.up();
  }

  function onDown(event: PointerEvent): void {
    if (event.button !== 0 && event.button !== ERASER_END) return;
    if (leftDown) {
      pen.move(locate([event]));
      return lift();
    }
    // A second finger is ignored. A stylus takes over, because the earlier touch was probably the palm that holds it.
    if (pointerId !== null && event.pointerType !== 'pen') return;
    lift();
    pointerId = event.pointerId;
    pressedAt = { x: event.clientX, y: event.clientY };
    const [at] = locate([event]);
    if (at) pen.down(at, event.button === ERASER_END ? { ...brush(), tool: 'eraser' } : brush());
    if (event.isTrusted) canvas.setPointerCapture(pointerId);
  }

  function onMove(event: PointerEvent): void {
    if (event.pointerId !== pointerId && !leftDown) return;
    // Browsers give the points between two frames only to pages on https.
    const between = 'getCoalescedEvents' in PointerEvent.prototype ? event.getCoalescedEvents() : [];
    pen.move(locate(between.length > 0 ? between : [event]));
    clearTimeout(resting);
    resting = setTimeout(pen.rest, REST_MS);
  }

  function onUp(event: PointerEvent): void {
    if (event.pointerId !== pointerId) return;
    const { tool } = brush();
    const clicked =
      event.type === 'pointerup' &&
      distance(pressedAt, { x: event.clientX, y: event.clientY }) < CLICK_PIXELS;
    const hovers = byHover() && event.pointerType === 'mouse' && tool !== 'fill';
    if (clicked && (isShape(tool) || hovers)) [pointerId, leftDown] = [null, true];
    else lift();
  }

  const listening = new AbortController();
  canvas.addEventListener('pointerdown', onDown, listening);
  // Listens on the window, so that a pen left down follows the pointer off the canvas, and a click on a tool lifts it.
  window.addEventListener('pointermove', onMove, listening);
  window.addEventListener('pointerdown', ({ target }) => leftDown && target !== canvas && lift(), listening);
  for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
    canvas.addEventListener(type, onUp, listening);
  }
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), listening);
  return () => {
    listening.abort();
    clearTimeout(resting);
  };
}
