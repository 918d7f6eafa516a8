import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from '../support/axe.ts';
import { expectKeyboardPlay, goOffline, keptFiles, test, untilControlled, untilKept } from './onPages.ts';
import { firstRelease, nextRelease } from './releases.ts';

const entryOf = (html: string) => /assets\/index-[\w-]+\.js/.exec(html)![0];
const entryIn = (folder: string) => entryOf(readFileSync(join(folder, 'index.html'), 'utf8'));
const runningEntry = async (page: Page) => entryOf(await page.content());

/** Every page's script, as the service worker of that release lists them. */
function pageFilesIn(folder: string) {
  const list = /pages:(.+?)singles:/.exec(readFileSync(join(folder, 'sw.js'), 'utf8'))![1]!;
  return list.match(/assets\/[\w.-]+\.(js|css)/g)!;
}

/** Does what the browser does on a later visit, and waits until the new worker has taken over. */
function takeUpdate(page: Page) {
  return page.evaluate(async () => {
    const changed = new Promise((resolve) =>
      navigator.serviceWorker.addEventListener('controllerchange', resolve),
    );
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
}

test.beforeAll(async () => {
  expect(entryIn(await nextRelease()), 'the two releases differ').not.toBe(entryIn(await firstRelease()));
});

test('an update neither interrupts a game nor breaks its tab, and waits on the home page', async ({
  page,
  host,
}) => {
  const [first, next] = [await firstRelease(), await nextRelease()];
  await page.goto(`${host.url}games/catch-zone?input=keys`);
  await untilControlled(page);
  await untilKept(page, () => pageFilesIn(first));
  await expectKeyboardPlay(page);
  let loads = 0;
  page.on('load', () => loads++);
  // Paused, so that the run cannot end by itself on a slow machine.
  await page.keyboard.press('KeyP');

  host.publish(next);
  await takeUpdate(page);
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await expect(page.getByTestId('game')).toHaveAttribute('data-phase', 'paused');
  await expect(page.getByText('A new version')).toBeHidden();

  // A tab on the new release must not clear away what the old one still needs.
  const other = await page.context().newPage();
  await other.goto(host.url, { waitUntil: 'networkidle' });
  expect(await runningEntry(other)).toBe(entryIn(next));
  await other.close();

  // The pause menu lies over the game's own link home.
  const goHome = () => page.locator('a[href="/arcade/"]').first().dispatchEvent('click');
  await goHome();
  await page.locator('a[href="/arcade/settings"]').first().click();
  await expect(page.getByRole('heading', { name: 'Settings', level: 1 })).toBeVisible();
  expect([loads, await runningEntry(page)]).toEqual([0, entryIn(first)]);

  await goHome();
  await expect(page.getByText('A new version is ready')).toBeVisible();
  await expectAccessible(page);
  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Update' }).click()]);
  expect(await runningEntry(page)).toBe(entryIn(next));
  await expect.poll(() => keptFiles(page)).not.toContain(entryIn(first));
});

test('the next visit gets a new release, though the host let the old page be cached', async ({
  page,
  host,
}) => {
  const next = await nextRelease();
  await page.goto(host.url);
  await untilControlled(page);
  await page.goto('about:blank');
  host.publish(next);
  await page.goto(host.url);
  expect(await runningEntry(page)).toBe(entryIn(next));
});

test('what was used before an update works offline after it, without being used again', async ({
  page,
  host,
}) => {
  const next = await nextRelease();
  await page.goto(`${host.url}games/catch-zone?input=keys`);
  await untilControlled(page);
  await expect.poll(() => keptFiles(page)).toContain('used/pages');
  await page.goto(host.url, { waitUntil: 'networkidle' });

  host.publish(next);
  host.sent.clear();
  await takeUpdate(page);
  await goOffline(page, host);
  await page.goto(`${host.url}games/catch-zone?input=keys`);
  expect(await runningEntry(page)).toBe(entryIn(next));
  await expectKeyboardPlay(page);
});

test('a home page left open through an update still opens a game, in the new release', async ({
  page,
  host,
}) => {
  const next = await nextRelease();
  await page.goto(host.url);
  await untilControlled(page);
  host.publish(next);
  await page.locator('a[href="/arcade/games/catch-zone"]').first().click();
  await expect(page.getByTestId('game')).toHaveAttribute('data-phase', 'ready');
  expect(await runningEntry(page)).toBe(entryIn(next));
});
