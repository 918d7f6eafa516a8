import { expect, type Locator, type Page } from '@playwright/test';
import { joinRoom, pickWord, test, useWords, WORD } from '../catchmind/support/room.ts';
import { withPassport } from '../mileage-run/player.ts';
import { expectPhase } from '../support/game.ts';
import { confirmModel, asZip, pickFiles, readModel } from '../support/models.ts';
import type { DialogName } from './dialogs.ts';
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

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).first();

/** The head's bar moves into the topmost dialog. */
async function expectOpenDialogReached(page: Page, name: DialogName) {
  const dialog = page.locator('dialog[open]').last();
  await expect(dialog.getByRole('button', { name: 'Head set-up' })).toBeVisible();
  await expectAllReached(page, `the ${name} dialog`);
}

async function expectDialogReached(page: Page, name: DialogName, opener: Locator) {
  const open = page.locator('dialog[open]');
  const before = await open.count();
  await expect(opener).toBeVisible();
  // As a head presses: some dialogs open only for that.
  await opener.evaluate((control: HTMLElement) => control.click());
  await expect(open).toHaveCount(before + 1);
  await expectOpenDialogReached(page, name);
  await page.keyboard.press('Escape');
  await expect(open).toHaveCount(before);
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
  await withPassport(page, ['america']);
  await installHead(page);
  await page.goto('/?input=camera');
  await untilTracking(page);
  await useWays(page, { press: 'switch' });
});

async function expectPagesReached(page: Page, ofGames: boolean) {
  for (const { address, query, dialogs = {} } of PAGES.filter(
    (it) => it.address.startsWith('/games') === ofGames,
  )) {
    await visit(page, address, query);
    await expectAllReached(page, address + (query ?? ''));
    for (const [name, opener] of Object.entries(dialogs))
      await expectDialogReached(page, name as DialogName, button(page, opener));
  }
}

test('every control of the shared pages and their dialogs is reached by steps and by pointer', async ({
  page,
}) => {
  await expectPagesReached(page, false);
  await visit(page, '/settings');
  await expectDialogReached(page, 'credits', page.getByRole('link', { name: 'Credits and licences' }));
  await visit(page, '/');
  await button(page, 'Hands-free').evaluate((control) => window.head.stepTo(control));
  await expectDialogReached(page, 'camera off', button(page, 'Hands-free'));
});

test('so is every control of a model’s screens', async ({ page }) => {
  await visit(page, '/camera');
  await expectDialogReached(page, 'teach', button(page, 'Teach a model'));
  await pickFiles(page, asZip(readModel('trained')));
  await button(page, 'Try it again').waitFor({ timeout: 90_000 });
  await expectAllReached(page, 'a model that has been tried');
  await expectDialogReached(page, 'discard model', button(page, 'Teach a model'));
  await confirmModel(page);
  await button(page, 'Use Built-in').click();
  await expectDialogReached(page, 'rename model', button(page, 'Rename'));
  await expectDialogReached(page, 'delete model', button(page, 'Delete'));
});

test('so is every control of the games’ pages and menus', async ({ page }) => {
  await expectPagesReached(page, true);
  await visit(page, '/games/catch-zone/journey');
  await page.getByTestId('open-shop').click();
  await expectOpenDialogReached(page, 'shop');
  await expectDialogReached(page, 'offer', page.getByTestId('shop-basket').last());
  await page.keyboard.press('Escape');

  await visit(page, '/games/catch-zone', '&mode=classic');
  await page.getByTestId('start').click();
  await expectPhase(page, 'playing');
  await page.keyboard.press('Escape');
  await expectAllReached(page, 'the pause menu');
  await page.getByRole('button', { name: 'Resume' }).click();
  await expectPhase(page, 'over', 90_000);
  await expectAllReached(page, 'the result');
  await expectDialogReached(page, 'share', button(page, 'Challenge a friend'));
});

test('so is every control of a room, and every key of the keyboard', async ({ page, device }) => {
  await visit(page, '/games/catchmind');
  await page.getByTestId('nickname').fill('Ann');
  await page.getByTestId('create-room').click();
  await joinRoom(await device(), await page.getByTestId('room-code').innerText(), 'Ben');
  await page.getByTestId('round-seconds').selectOption('180');
  await useWords(page, WORD);
  await expectAllReached(page, 'the lobby');
  await expectDialogReached(page, 'word list', page.getByTestId('own-words'));
  await expectDialogReached(page, 'QR code', button(page, 'Enlarge the QR code'));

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
  await expectDialogReached(page, 'players', button(page, 'Players and invitation'));
  await page.getByTestId('end-game').click();
  await expectOpenDialogReached(page, 'confirm');
  await page.getByRole('dialog').getByRole('button', { name: 'End game' }).click();
  await expect(page.getByTestId('ranking-row').first()).toBeVisible();
  await expectOpenDialogReached(page, 'results');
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
