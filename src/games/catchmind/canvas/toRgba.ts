import { PALETTE } from './palette';
import type { PixelBounds, Raster } from './raster';

const RGB = Uint32Array.from(PALETTE, ({ hex }) => parseInt(hex.slice(1), 16));

/** Writes the colours of part of a raster into the bytes of an image of the same size. */
export function toRgba({ pixels, width }: Raster, box: PixelBounds, bytes: Uint8ClampedArray): void {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  for (let y = box.top; y < box.bottom; y++) {
    for (let index = y * width + box.left; index < y * width + box.right; index++) {
      const pixel = pixels[index] ?? 0;
      const upper = RGB[pixel >> 16] ?? 0;
      const bare = pixel & 0xff;
      const rgb = bare === 0 ? upper : mix(upper, RGB[(pixel >> 8) & 0xff] ?? 0, bare);
      view.setInt32(index * 4, (rgb << 8) | 0xff);
    }
  }
}

/** Red and blue lie far enough apart to be mixed in one multiplication. */
function mix(upper: number, lower: number, bare: number): number {
  const redBlue = ((upper & 0xff00ff) * (256 - bare) + (lower & 0xff00ff) * bare) >>> 8;
  const green = ((upper & 0xff00) * (256 - bare) + (lower & 0xff00) * bare) >>> 8;
  return (redBlue & 0xff00ff) | (green & 0xff00);
}
