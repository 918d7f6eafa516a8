import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import { expectAccessible } from '../support/axe.ts';
import { fakeCamera, type FakeCamera } from '../support/camera.ts';
import { TEST_DATA } from '../support/cameraData.ts';
import { installFrameClock } from '../support/frameClock.ts';
import { expectAction, holdFrames, ROUTE_MAP, runSteps, runUntil, startHeld } from './player.ts';
import { valueOf } from '../support/game.ts';

const TUTORIAL = `${ROUTE_MAP}/tutorial-incheon`;

test.use({ viewport: { width: 640, height: 400 } });
test.beforeEach(({ page }) => installFrameClock(page));

async function expectAfter(page: Page, steps: number, action: string) {
  await runSteps(page, steps);
  await expectAction(page, action);
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true });

  test('the left half slides while held, the right half jumps, and the canvas is sharp', async ({ page }) => {
    await page.goto(`${TUTORIAL}?input=keys&lang=ko`);
    await holdFrames(page);
    const screen = await page.context().newCDPSession(page);
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 100, y: 480 }] });
    await expectAfter(page, 12, 'slide');
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expectAfter(page, 1, 'run');
    await page.touchscreen.tap(260, 480);
    await expectAfter(page, 1, 'jump');

    const canvas = page.getByTestId('runner');
    await expect(canvas).toHaveAttribute('width', '720');
    await expect(canvas).toHaveCSS('touch-action', 'none');
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);

    await startHeld(page);
    await runUntil(page, '[data-waiting=jump]');
    await expect(page.getByTestId('lesson')).toContainText('화면 오른쪽을 톡!');
    await page.evaluate(() => window.frameClock.release());
    await expectAccessible(page);
  });
});

test('a gamepad jumps and slides, and a held key lets go when the window loses focus', async ({ page }) => {
  await page.addInitScript(`
    window.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [window.pad];`);
  await page.goto(`${TUTORIAL}?input=keys`);
  await holdFrames(page);

  await page.keyboard.down('ArrowDown');
  await expectAfter(page, 1, 'slide');
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await expectAfter(page, 1, 'run');

  await page.evaluate('pad.buttons[1].pressed = true');
  await expectAfter(page, 12, 'slide');
  await page.evaluate('pad.buttons[1].pressed = false; pad.buttons[0].pressed = true');
  await expectAfter(page, 12, 'jump');
});

/** Shows a picture until the camera reads it. The frames stay held, so the game waits however long that takes. */
function looker(page: Page, camera: FakeCamera, person: number) {
  return async (pose: 'up' | 'center' | 'down') => {
    await camera.show({ person, pitch: { up: 30, center: 0, down: -30 }[pose] });
    await expect(page.getByTestId('camera')).toHaveAttribute('data-pose', pose, { timeout: 60_000 });
  };
}

async function holdOnceTracking(page: Page) {
  await expect(page.getByTestId('camera')).toHaveAttribute('data-status', 'tracking', { timeout: 90_000 });
  await holdFrames(page);
}

/** A busy machine can take over a second to find a face in a new picture. The game then pauses, and is resumed. */
async function headUntil(page: Page, selector: string) {
  const game = page.getByTestId('game');
  await expect
    .poll(
      async () => {
        if ((await game.getAttribute('data-phase')) === 'paused') await page.keyboard.press('KeyP');
        await runSteps(
          page,
          600,
          `${selector}, [data-phase=paused], [data-phase=countdown], [data-pose=none]`,
        );
        return page.locator(selector).count();
      },
      { timeout: 60_000, intervals: [100] },
    )
    .toBe(1);
}

test('pictures of a head pass the jump, double jump and slide lessons', async ({ page }) => {
  const look = looker(page, await fakeCamera(page, { person: 3 }), 3);
  await page.goto(`${TUTORIAL}?input=camera`);
  await holdOnceTracking(page);
  await startHeld(page);
  await headUntil(page, '[data-waiting=jump]');
  // By now the tracker has settled on the face, so this is a true centre.
  await page.keyboard.press('KeyC');
  await expect(page.getByTestId('lesson')).toContainText('Look up');
  await look('up');
  await headUntil(page, '[data-action=jump]');
  await look('center');

  await headUntil(page, '[data-lesson=doubleJump][data-waiting=jump]');
  await look('up');
  await headUntil(page, '[data-waiting=slide]');
  await look('center');
  await look('down');
  await headUntil(page, '[data-action=slide]');
  await headUntil(page, '[data-lesson=hit]');
  expect(await valueOf(page, 'hearts')).toBe(3);
});

test('with its movements changed on the ready screen, a head jumps and slides by turning', async ({
  page,
}) => {
  const camera = await fakeCamera(page, { person: 3 });
  await page.goto(`${TUTORIAL}?input=camera`);
  await page.getByRole('button', { name: 'Change movements' }).click();
  await page.getByRole('dialog').getByText(/right/i).first().click();
  await page.getByRole('dialog').getByText(/left/i).last().click();
  await page.getByRole('button', { name: 'Done' }).click();
  await expect(page.getByRole('listitem')).toContainText(['Slide Turn left', 'Jump Turn right']);
  await holdOnceTracking(page);

  for (const [pose, action] of [
    ['left', 'slide'],
    ['right', 'jump'],
  ] as const) {
    await camera.show({ person: 3, yaw: pose === 'left' ? -45 : 45 });
    await expect(page.getByTestId('camera')).toHaveAttribute('data-pose', pose, { timeout: 60_000 });
    await expectAfter(page, 1, action);
  }
});

test('a Teachable Machine model jumps and slides', async ({ page }) => {
  const look = looker(page, await fakeCamera(page, { person: 3 }), 3);
  const folder = join(TEST_DATA, 'teachable-machine/trained');
  await page.goto('/camera');
  await page.getByTestId('model-files').setInputFiles(readdirSync(folder).map((name) => join(folder, name)));
  await page.getByTestId('model-use').click({ timeout: 90_000 });
  await expect(page.getByTestId('model-use')).toHaveCount(0);

  await page.goto(`${TUTORIAL}?input=camera`);
  await holdOnceTracking(page);
  await expect(page.getByTestId('camera').locator('span[title]')).toBeVisible();
  await look('down');
  await expectAfter(page, 1, 'slide');
  await look('up');
  await expectAfter(page, 1, 'jump');
});
