import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createPixelReader } from '../../../src/pose/camera/pixels';

const [COPIED, DRAWN] = [1, 2];

function frame(width: number, height: number, changes = {}) {
  return {
    displayWidth: width,
    displayHeight: height,
    visibleRect: { width, height },
    format: 'I420',
    allocationSize: () => width * height * 4,
    copyTo: async (data: Uint8ClampedArray) => data.fill(COPIED),
    close: vi.fn(),
    ...changes,
  } as unknown as VideoFrame;
}

beforeEach(() => {
  vi.stubGlobal(
    'OffscreenCanvas',
    class {
      getContext = () => ({
        canvas: this,
        drawImage() {},
        getImageData: (_x: number, _y: number, width: number, height: number) => ({
          data: new Uint8ClampedArray(width * height * 4).fill(DRAWN),
          width,
          height,
        }),
      });
    },
  );
});
afterEach(() => vi.unstubAllGlobals());

test('frames are copied into one buffer and closed, and the last can be read again', async () => {
  const read = createPixelReader();
  const first = frame(640, 480);
  const { data } = await read(first);
  expect(data[0]).toBe(COPIED);
  expect(first.close).toHaveBeenCalledOnce();
  expect((await read(frame(640, 480))).data === data).toBe(true);
  expect((await read(null)).data === data).toBe(true);
});

test.each([
  ['is too large', frame(1280, 720), 360],
  ['lies on its side', frame(640, 480, { rotation: 180 }), 480],
  ['the browser would copy as YUV', frame(640, 480, { allocationSize: () => 460_800 }), 480],
  ['the browser refuses to copy', frame(640, 480, { copyTo: () => Promise.reject(new Error()) }), 480],
])('a frame that %s is drawn instead', async (_, image, height) => {
  const pixels = await createPixelReader()(image);
  expect([pixels.data[0], pixels.width, pixels.height]).toEqual([DRAWN, 640, height]);
  expect(image.close).toHaveBeenCalledOnce();
});
