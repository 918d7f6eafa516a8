import { expect, type Page } from '@playwright/test';
import { joinRoom, pickWord, test, useWords, WORD } from '../catchmind/support/room.ts';
import { expectPhase } from '../support/game.ts';
import { installHead, untilTracking, useWays } from './head.ts';
import { PAGES } from './routes.ts';

test.use({ viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce' });

/** With a switch to press, nothing is pressed on the way. */
async function missed(page: Page) {
  await useWays(page, { choose: 'pointer', press: 'switch' });
  await expect(page.getByTestId('head-pointer')).toBeVisible();
  const byPointer = await page.evaluate(() => window.head.missedByPointer());
  await useWays(page, { choose: 'steps', press: 'switch' });
  await expect(page.getByTestId('head-pointer')).toHaveCount(0);
  return { byPointer, bySteps: await page.evaluate(() => window.head.missedBySteps()) };
}

async function expectAllReached(page: Page, where: string) {
  await test.step(where, async () => {
    expect(await page.evaluate(() => window.head.controls().length), where).toBeGreaterThan(1);
    expect.soft(await missed(page), where).toEqual({ byPointer: [], bySteps: [] });
  });
}

async function expectDialogReached(page: Page, opener: string | RegExp) {
  await page.getByRole('button', { name: opener }).first().click();
  await expect(page.locator('dialog[open]').getByRole('button', { name: 'Head set-up' })).toBeVisible();
  await expectAllReached(page, `the dialog behind ${opener}`);
  await page.keyboard.press('Escape');
  await expect(page.locator('dialog[open]')).toHaveCount(0);
}

/** Without a reload, which would load the recogniser again. */
async function visit(page: Page, address: string, query = '') {
  await page.evaluate((to) => {
    history.pushState(null, '', to);
    window.dispatchEvent(new PopStateEvent('popstate'));
  }, `${address}?input=camera${query}`);
  await expect(page.getByRole('heading', { level: 1 })).toBeAttached();
  await expect(page.getByRole('button', { name: 'Head set-up' })).toBeVisible();
  await expect(page.getByTestId('camera')).toHaveAttribute('data-status', 'tracking');
}

test.beforeEach(async ({ page }) => {
  test.setTimeout(280_000);
  await installHead(page);
  await page.goto('/?input=camera');
  await untilTracking(page);
  await useWays(page, { press: 'switch' });
});

async function expectPagesReached(page: Page, ofGames: boolean) {
  for (const { address, query, dialogs = [] } of PAGES.filter(
    (it) => it.address.startsWith('/games') === ofGames,
  )) {
    await visit(page, address, query);
    await expectAllReached(page, address + (query ?? ''));
    for (const opener of dialogs) await expectDialogReached(page, opener);
  }
}

test('every control of the shared pages and their dialogs is reached by steps and by pointer', ({ page }) =>
  expectPagesReached(page, false));

test('so is every control of the games’ pages and menus', async ({ page }) => {
  await expectPagesReached(page, true);
  await visit(page, '/games/catch-zone', '&mode=classic');
  await page.getByTestId('start').click();
  await expectPhase(page, 'playing');
  await page.keyboard.press('Escape');
  await expectAllReached(page, 'the pause menu');
  await page.getByRole('button', { name: 'Resume' }).click();
  await expectPhase(page, 'over', 90_000);
  await expectAllReached(page, 'the result');
});

test('so is every control of a room, and every key of the keyboard', async ({ page, device }) => {
  await visit(page, '/games/catchmind');
  await page.getByTestId('nickname').fill('Ann');
  await page.getByTestId('create-room').click();
  await joinRoom(await device(), await page.getByTestId('room-code').innerText(), 'Ben');
  await page.getByTestId('round-seconds').selectOption('180');
  await useWords(page, WORD);
  await expectAllReached(page, 'the lobby');
  await expectDialogReached(page, /own words|word list/i);

  await expect(async () => {
    await page.getByTestId('chat-input').evaluate((field) => window.head.stepTo(field));
    await page.keyboard.press('Enter');
    await expect(page.getByTestId('head-keyboard')).toBeVisible({ timeout: 3000 });
  }).toPass();
  await expectAllReached(page, 'the keyboard');
  await page.getByRole('button', { name: 'Done' }).click();

  await page.getByTestId('start').click();
  await pickWord(page);
  await expectAllReached(page, 'drawing');
});

test('a control that only a mouse can use is noticed, and the bar hides nothing', async ({ page }) => {
  await expect(page.getByRole('button', { name: '한국어' })).toBeInViewport({ ratio: 1 });
  await page.getByRole('button', { name: '한국어' }).click({ trial: true });
  await visit(page, '/nowhere');
  await page
    .getByRole('main')
    .evaluate((main) => main.insertAdjacentHTML('beforeend', '<div role="button">New</div>'));
  expect(await missed(page)).toEqual({ byPointer: ['div “New”'], bySteps: ['div “New”'] });

  await visit(page, '/settings');
  await useWays(page, { choose: 'pointer', press: 'switch' });
  await expect(page.getByTestId('head-pointer')).toBeVisible();
  await page.evaluate(() => window.fakeCamera.show({ person: 3, pitch: -30 }));
  await expect.poll(() => page.evaluate(() => scrollY), 'the bottom edge scrolls').toBeGreaterThan(200);
});
