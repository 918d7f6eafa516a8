import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, expect, test } from '@playwright/test';
import { expectAccessible } from '../support/axe.ts';
import { skipWithoutFaces } from '../support/camera.ts';
import { readIndex, TEST_DATA } from '../support/cameraData.ts';
import { findChromium, QUIET_FLAGS } from '../support/chromium.ts';

test("the browser's own capture steers, straight from the track and through a video", async ({
  baseURL,
}, info) => {
  skipWithoutFaces();
  const turned = readIndex(join(TEST_DATA, 'head-pose')).find(
    ({ person, yaw, pitch }) => person === 6 && yaw === -45 && pitch === 0,
  )!;
  // JPEGs back to back are a Motion JPEG clip.
  const clip = info.outputPath('camera.mjpeg');
  mkdirSync(info.outputDir, { recursive: true });
  writeFileSync(clip, Buffer.concat(Array(3).fill(readFileSync(turned.path))));
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: [
      ...QUIET_FLAGS,
      '--use-fake-device-for-media-stream',
      '--use-fake-ui-for-media-stream',
      `--use-file-for-fake-video-capture=${clip}`,
    ],
  });
  try {
    const page = await (await browser.newContext({ baseURL, serviceWorkers: 'block' })).newPage();
    const expectLeft = () =>
      expect(page.getByTestId('camera')).toHaveAttribute('data-pose', 'left', { timeout: 60_000 });
    await page.goto('/camera?lang=en');
    await expectLeft();
    // As in Firefox and Safari.
    await page.addInitScript('delete window.MediaStreamTrackProcessor');
    await page.reload();
    await expectLeft();
    await page.getByRole('button', { name: 'Calibrate' }).click();
    await expectAccessible(page);
  } finally {
    await browser.close();
  }
});
