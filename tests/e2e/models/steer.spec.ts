import { expect as expectSoon, test, type Page } from '@playwright/test';
import { expectAccessible } from '../support/axe.ts';
import { fakeCamera } from '../support/camera.ts';
import { asZip, confirmModel, pickFiles, readModel, TRAINED_NAME } from '../support/models.ts';

/** Loading a recogniser takes a busy machine a long time. */
const expect = expectSoon.configure({ timeout: 60_000 });

const PERSON = 3;
const [LEFT, FRONT, RIGHT] = [-45, 0, 45].map((yaw) => ({ person: PERSON, yaw }));
const UP = { person: PERSON, pitch: 60 };

async function openGame(page: Page) {
  // On a slow machine a pose would be held long enough to press a menu button.
  await page.goto('/games/catch-zone?input=camera&press=switch');
  await expect(page.getByTestId('camera')).toContainText(TRAINED_NAME);
}

test('an imported zip steers the basket, the other way once swapped, and nothing leaves the site', async ({
  page,
  baseURL,
}) => {
  test.setTimeout(300_000);
  const camera = await fakeCamera(page, LEFT);
  const [status, basket] = [page.getByTestId('camera'), page.getByTestId('basket')];
  const confidence = (label: string) => async () =>
    Number(await page.getByLabel(`Confidence in “${label}”`).getAttribute('aria-valuenow'));
  const requests: string[] = [];
  page.context().on('request', (request) => requests.push(request.url()));

  await test.step('the built-in recogniser loads none of it', async () => {
    await page.goto('/camera');
    await expect(status).toHaveAttribute('data-status', 'tracking');
    await expect(page.getByTestId('model-files')).toBeAttached();
    expect(requests.filter((url) => /facemesh/.test(url))).not.toEqual([]);
    const scripts = requests.filter((url) => url.endsWith('.js'));
    for (const url of scripts) {
      const code = await (await page.request.get(url)).text();
      expect(
        /poseOutputsToAray|VarianceScaling|invalid zip data|teach-step|model-label/.exec(code)?.[0],
        url,
      ).toBeUndefined();
    }
    expect(requests.filter((url) => /posenet/.test(url))).toEqual([]);
  });

  await test.step('the bars follow the head, and the mirror switch turns the picture round', async () => {
    await pickFiles(page, asZip(readModel('trained')));
    await expect.poll(confidence('왼쪽')).toBeGreaterThan(70);
    await page.getByRole('switch', { name: 'Recorded without mirroring' }).check();
    await expect.poll(confidence('오른쪽')).toBeGreaterThan(70);
    await page.getByRole('switch', { name: 'Recorded without mirroring' }).uncheck();
    await expectAccessible(page);
    await confirmModel(page);
  });

  await test.step('bad input leaves it steering', async () => {
    await pickFiles(page, readModel('exports/audio-model'));
    await expect(page.getByRole('alert')).toContainText('audio model');
    await camera.show(RIGHT);
    await expect(status).toHaveAttribute('data-pose', 'right');
    await expect(status).toContainText(TRAINED_NAME);
  });

  await test.step('it steers the game after a reload; up and an empty chair do not', async () => {
    await openGame(page);
    for (const [face, zone] of [
      [RIGHT, 'right'],
      [FRONT, 'center'],
      [LEFT, 'left'],
    ] as const) {
      await camera.show(face);
      await expect(basket).toHaveAttribute('data-zone', zone);
    }
    await camera.show(UP);
    await expect(status).toHaveAttribute('data-pose', 'up');
    await expect(basket).toHaveAttribute('data-zone', 'left');
    await camera.show(null);
    await expect(status).toHaveAttribute('data-status', 'no-face');
    await expect(basket).toHaveAttribute('data-zone', 'left');
  });

  await test.step('swapped, it steers the other way', async () => {
    await page.goto('/camera?input=keys');
    await page.getByRole('button', { name: 'Try and adjust' }).click();
    await page.getByRole('button', { name: 'Swap left and right' }).click();
    await confirmModel(page);
    await openGame(page);
    for (const [face, zone] of [
      [LEFT, 'right'],
      [RIGHT, 'left'],
    ] as const) {
      await camera.show(face);
      await expect(basket).toHaveAttribute('data-zone', zone);
    }
  });

  await test.step('the built-in recogniser takes over again', async () => {
    await page.goto('/camera');
    await expect(status).toHaveAttribute('data-pose', 'left');
    await page.getByRole('button', { name: 'Use Built-in' }).click();
    await expect(status).toHaveAttribute('data-pose', 'right');
    await expect(status).not.toContainText(TRAINED_NAME);
  });

  expect(requests.filter((url) => !url.startsWith(`${baseURL}/`))).toEqual([]);
});
