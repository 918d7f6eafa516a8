import { expect, type Page } from '@playwright/test';
import { boxOf } from './room.ts';

/** In the canvas's logical units. */
export type Path = [x: number, y: number][];

export const WHITE = '#ffffff';
export const BLACK = '#1c1a22';
export const RED = '#e8262d';

export const SQUARE: Path = [
  [100, 100],
  [300, 100],
  [300, 260],
  [100, 260],
  [100, 100],
];

export async function onScreen(page: Page, path: Path) {
  const { x, y, width, height } = await boxOf(page, 'drawing');
  return path.map(([across, down]) => ({ x: x + (across / 540) * width, y: y + (down / 360) * height }));
}

export async function drag(page: Page, path: Path, { release = true } = {}) {
  const [first, ...rest] = await onScreen(page, path);
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  for (const { x, y } of rest) await page.mouse.move(x, y);
  if (release) await page.mouse.up();
}

export function colorAt(page: Page, x: number, y: number) {
  return page.getByTestId('drawing').evaluate(
    (canvas: HTMLCanvasElement, at) => {
      const scale = canvas.width / 540;
      const [red, green, blue] = canvas.getContext('2d')!.getImageData(at.x * scale, at.y * scale, 1, 1).data;
      return `#${((red << 16) | (green << 8) | blue).toString(16).padStart(6, '0')}`;
    },
    { x, y },
  );
}

export async function expectColor(page: Page, x: number, y: number, color: string) {
  await expect.poll(() => colorAt(page, x, y), { intervals: [50], timeout: 60_000 }).toBe(color);
}

/** Runs in the page. */
export function hashOfPixels(canvas: HTMLCanvasElement) {
  const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
  return new Uint32Array(data.buffer).reduce(
    (hash, pixel) => (Math.imul(hash, 16777619) + pixel) | 0,
    canvas.width,
  );
}

export function fingerprint(page: Page) {
  return page.getByTestId('drawing').evaluate(hashOfPixels);
}

export async function expectSamePicture(page: Page, other: Page) {
  await expect.poll(async () => (await fingerprint(page)) === (await fingerprint(other))).toBe(true);
}

export function tool(page: Page, name: string) {
  return page.getByRole('button', { name, exact: true });
}
