import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createFrameScheduler } from '../../../src/pose/camera/frameScheduler';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Offers ten seconds of camera to a recogniser that takes `readMs` a picture. */
async function run(readMs: number) {
  const agesMs: number[] = [];
  let open = 0;
  const scheduler = createFrameScheduler(async (image) => {
    if (image) agesMs.push(performance.now() - (image as VideoFrame).timestamp);
    image?.close();
    await new Promise((resolve) => setTimeout(resolve, readMs));
  }, true);
  scheduler.start();
  for (let frame = 0; frame < 300; frame++) {
    open++;
    scheduler.offer({ timestamp: performance.now(), close: () => void open-- } as VideoFrame);
    await vi.advanceTimersByTimeAsync(33);
  }
  scheduler.stop();
  return { agesMs, open };
}

test('a quick device reads every picture at once', async () => {
  expect(await run(15)).toEqual({ agesMs: Array(300).fill(0), open: 0 });
});

test('a slow device reads fewer pictures, always the newest, rests between them and leaks none', async () => {
  const { agesMs, open } = await run(150);
  expect(Math.max(...agesMs)).toBeLessThanOrEqual(33);
  expect((agesMs.length * 150) / 9900).toBeLessThan(0.8);
  expect(open).toBe(0);
});

test("a still camera's only picture is kept until the start, then read again and again until the stop", async () => {
  const read = vi.fn(async (_: unknown) => {});
  const image = { close() {} } as VideoFrame;
  const scheduler = createFrameScheduler(read, false);
  scheduler.offer(image);
  await vi.advanceTimersByTimeAsync(1000);
  scheduler.start();
  await vi.advanceTimersByTimeAsync(250);
  scheduler.stop();
  await vi.advanceTimersByTimeAsync(1000);
  expect(read.mock.calls.flat()).toEqual([image, null, null]);
});
