import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { startPagesHost } from './pagesHost.ts';

const FOLDER = 'storybook-static';

interface Channel {
  on(event: string, listener: (detail: { storyId?: string }) => void): void;
  once(event: string, listener: () => void): void;
  emit(event: string, detail: object): void;
}

test('every story renders without an error, under the sub-path where Pages serves Storybook', async ({
  page,
}) => {
  test.skip(!existsSync(FOLDER) && !process.env.CI, 'Run npm run build-storybook first.');
  test.setTimeout(300_000);
  const { entries } = JSON.parse(readFileSync(`${FOLDER}/index.json`, 'utf8'));
  const [first, ...rest] = Object.keys(entries).filter((id) => entries[id].type === 'story');
  expect(rest.length).toBeGreaterThan(0);

  const problems: string[] = [];
  let current = first!;
  page.on('pageerror', (error) => problems.push(`${current}: ${error.message}`));
  page.on('console', (message) => {
    const isIcon = message.location().url.endsWith('/favicon.ico');
    if (message.type() === 'error' && !isIcon) problems.push(`${current}: ${message.text()}`);
  });

  const host = await startPagesHost('/arcade/storybook/', FOLDER);
  try {
    // Storybook would wait for each story's animations, and the accessibility addon spend a second on it.
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto(`${host.url}iframe.html?id=${first}&globals=a11y.manual:!true;motion:reduced`);
    // Storybook reloads the page if a story is left before it has finished.
    await page.waitForFunction(() =>
      Reflect.get(window, '__STORYBOOK_ADDONS_CHANNEL__')?.last('storyFinished'),
    );
    await expect(page.locator('body')).toHaveClass(/sb-show-main/);
    for (current of rest) {
      await page.evaluate(async (storyId) => {
        const channel = Reflect.get(window, '__STORYBOOK_ADDONS_CHANNEL__') as Channel;
        await new Promise<void>((resolve) => {
          channel.on('storyFinished', (detail) => detail.storyId === storyId && resolve());
          channel.once('storyMissing', resolve);
          channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
        });
      }, current);
      if (!(await page.evaluate(() => document.body.matches('.sb-show-main'))))
        problems.push(`${current}: not shown`);
    }
  } finally {
    host.close();
  }
  expect(problems).toEqual([]);
});
