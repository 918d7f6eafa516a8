import type { DrawAction } from '../rules/drawing';
import { createPainter } from './painter';
import { toRgba } from './toRgba';

/** How long painting may hold the page before it lets input and the next frame through. */
const SLICE_MS = 10;
/** While a long drawing is being restored, the partial picture is shown this often. */
const PREVIEW_MS = 120;

export interface Display {
  /** Resolves when the canvas shows these actions, or later ones. */
  show(actions: readonly DrawAction[]): Promise<void>;
  stop(): void;
}

/** Yields through a message, because unlike a timer or an animation frame it is not throttled in a hidden tab. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Keeps a canvas showing a drawing, at `scale` pixels to the logical unit. It is `aria-busy` while behind. */
export function createDisplay(canvas: HTMLCanvasElement, scale: number): Display {
  const painter = createPainter(scale);
  const { width, height } = painter.picture;
  const context = canvas.getContext('2d');
  const image = context?.createImageData(width, height);
  let catchingUp: Promise<void> | null = null;
  /** After an undo the picture is rebuilt out of sight, or it would flicker. */
  let hidden = false;
  let stopped = false;

  function present(): void {
    const box = painter.takeChanges();
    if (!box || !image) return;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    toRgba(painter.picture, box, image.data);
    context?.putImageData(image, 0, 0, box.left, box.top, box.right - box.left, box.bottom - box.top);
  }

  /** Returns whether more is left. */
  function paintSlice(): boolean {
    const until = performance.now() + SLICE_MS;
    while (painter.step()) if (performance.now() > until) return true;
    hidden = false;
    present();
    return false;
  }

  async function catchUp(): Promise<void> {
    canvas.ariaBusy = 'true';
    let previewAt = performance.now() + PREVIEW_MS;
    do {
      await nextTask();
      if (stopped) return;
      if (!hidden && performance.now() > previewAt) {
        present();
        previewAt = performance.now() + PREVIEW_MS;
      }
    } while (paintSlice());
    canvas.ariaBusy = 'false';
    catchingUp = null;
  }

  // A browser short of graphics memory may wipe a canvas, and later give it back blank.
  const listening = new AbortController();
  canvas.addEventListener('contextrestored', () => image && context?.putImageData(image, 0, 0), listening);
  canvas.ariaBusy = 'false';

  return {
    async show(actions) {
      if (painter.aim(actions)) hidden = true;
      if (!catchingUp && paintSlice()) catchingUp = catchUp();
      await catchingUp;
    },
    stop() {
      stopped = true;
      listening.abort();
    },
  };
}
