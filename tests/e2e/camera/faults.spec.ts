import { expect, test, type Page } from '@playwright/test';
import { expectAccessible } from '../support/axe.ts';
import { fakeCamera } from '../support/camera.ts';

function expectStatus(page: Page, status: string) {
  return expect(page.getByTestId('camera')).toHaveAttribute('data-status', status, { timeout: 60_000 });
}

const retry = (page: Page) => page.getByRole('button', { name: 'Try again' }).click();

test('each camera fault is named, keys play meanwhile, and a retry recovers', async ({ page }) => {
  const camera = await fakeCamera(page, null);
  camera.fail('NotAllowedError');
  await page.goto('/games/catch-zone?input=camera');
  // The hands-free bar names the fault too, while the game is still loading and no key can reach it.
  await expect(page.getByTestId('game').getByRole('alert')).toContainText('The camera is blocked');
  await page.keyboard.press('ArrowLeft');
  await expect(page.getByTestId('basket')).toHaveAttribute('data-zone', 'left');
  for (const [name, words] of [
    ['NotReadableError', 'Another app'],
    // How Firefox reports a camera that it lists but the operating system withholds.
    ['NotFoundError', 'Your device does not let this browser use the camera'],
  ]) {
    camera.fail(name);
    await retry(page);
    await expect(page.getByRole('alert')).toContainText(words);
  }
  const devices = await page.evaluate(() => window.fakeCamera.devices.splice(0));
  await retry(page);
  await expect(page.getByRole('alert')).toContainText('No camera was found');
  await page.evaluate((ids) => window.fakeCamera.devices.push(...ids), devices);
  camera.fail(null);
  await retry(page);
  await expectStatus(page, 'no-face');
  await camera.unplug();
  await expect(page.getByRole('alert')).toContainText('disconnected');
  await page.getByTestId('start').click();
  await expect(page.getByTestId('game')).toHaveAttribute('data-phase', 'playing');
});

test('a failed download of the worker, the wasm or the weights is named, and can be retried', async ({
  page,
  context,
}) => {
  await fakeCamera(page, null);
  let broken: RegExp | null = null;
  await context.route('**/assets/*', (route) =>
    broken?.test(route.request().url()) ? route.abort() : route.continue(),
  );
  for (const [index, file] of [/\/worker-.*\.js/, /\.wasm/, /facemesh.*\.bin/].entries()) {
    broken = file;
    const failed = context.waitForEvent('requestfailed', (request) => file.test(request.url()));
    await (index === 0 ? page.goto('/camera') : retry(page));
    await failed;
    await expect(page.getByRole('alert')).toContainText('could not be downloaded');
  }
  broken = null;
  await retry(page);
  await expectStatus(page, 'no-face');
});

test('a crashed worker is replaced, and leaving stops both it and the camera', async ({ page }) => {
  const camera = await fakeCamera(page, null);
  await page.goto('/camera');
  await expectStatus(page, 'no-face');
  const replaced = page.waitForEvent('worker');
  await page.workers()[0].evaluate('setTimeout(() => { throw new Error("crash"); }, 50)');
  await replaced;
  await expectStatus(page, 'no-face');
  await page.getByRole('link', { name: 'Home' }).click();
  await expect.poll(async () => [await camera.isOn(), page.workers().length]).toEqual([false, 0]);
});

for (const language of ['en', 'ko']) {
  test(`camera set-up is accessible and fits a phone, in ${language}`, async ({ page }) => {
    const camera = await fakeCamera(page, null);
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto(`/camera?lang=${language}`);
    await expectStatus(page, 'no-face');
    await camera.unplug();
    await expectStatus(page, 'error');
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
}
