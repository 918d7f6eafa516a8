import type { DrawAction } from '../rules/drawing';
import { createDisplay } from './display';

/** 1080×720. */
const PNG_SCALE = 2;

/** One picture at a time: forty at once would each hold their own megabytes of pixels. */
let queue: Promise<unknown> = Promise.resolve();

/** Paints a finished drawing off the screen. Null if it is no longer wanted, or the browser would not encode it. */
export function toPng(actions: readonly DrawAction[], wanted: AbortSignal): Promise<Blob | null> {
  const png = queue.then(async () => {
    if (wanted.aborted) return null;
    const canvas = document.createElement('canvas');
    const display = createDisplay(canvas, PNG_SCALE);
    await display.show(actions);
    display.stop();
    return new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/png'));
  });
  queue = png.catch(() => null);
  return png;
}
