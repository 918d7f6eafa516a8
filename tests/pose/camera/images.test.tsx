import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { watchImages } from '../../../src/pose/camera/images';

const FRAME_MS = 1000 / 15;
const stream = {
  getVideoTracks: () => [{ getSettings: () => ({ frameRate: 15 }) }],
} as unknown as MediaStream;

/** How many copies of a 15 fps video are begun in four seconds, in a browser without MediaStreamTrackProcessor. */
async function copies({ announces = true, copyMs = 1 }) {
  const copy = vi.fn(() => new Promise((resolve) => setTimeout(resolve, copyMs, {})));
  vi.stubGlobal('createImageBitmap', copy);
  Object.assign(HTMLVideoElement.prototype, {
    requestVideoFrameCallback: (callback: () => void) => (announces ? setTimeout(callback, FRAME_MS) : 0),
    cancelVideoFrameCallback: clearTimeout,
  });
  const watching = new AbortController();
  watchImages(stream, () => {}, watching.signal);
  await vi.advanceTimersByTimeAsync(1000);
  copy.mockClear();
  await vi.advanceTimersByTimeAsync(4000);
  watching.abort();
  await vi.advanceTimersByTimeAsync(1000);
  return copy.mock.calls.length;
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.spyOn(HTMLMediaElement.prototype, 'play').mockResolvedValue();
  vi.spyOn(HTMLMediaElement.prototype, 'readyState', 'get').mockReturnValue(4);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.each([true, false])('each frame is read once (frames announced: %s)', async (announces) => {
  expect(Math.abs((await copies({ announces })) - 60)).toBeLessThanOrEqual(1);
});

test('slow copies do not queue', async () => {
  expect(await copies({ copyMs: 400 })).toBeLessThanOrEqual(10);
});
