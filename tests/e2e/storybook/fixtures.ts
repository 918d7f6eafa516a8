import { existsSync, readFileSync } from 'node:fs';
import { test as base } from '@playwright/test';
import { startPagesHost } from '../hosting/pagesHost.ts';

const FOLDER = 'storybook-static';

export interface Entry {
  id: string;
  title: string;
  type: 'story' | 'docs';
  importPath: string;
}

interface Storybook {
  url: string;
  entries: Entry[];
  /** Whatever the page has thrown or logged as an error since the last call. */
  takeErrors(): string[];
}

/** The built Storybook, under the sub-path where Pages serves it. */
export const test = base.extend<{ storybook: Storybook }>({
  async storybook({ page }, use) {
    base.skip(!existsSync(FOLDER) && !process.env.CI, 'Run npm run build-storybook first.');
    const { entries } = JSON.parse(readFileSync(`${FOLDER}/index.json`, 'utf8'));
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => {
      const isIcon = message.location().url.endsWith('/favicon.ico');
      if (message.type() === 'error' && !isIcon) errors.push(`${message.text()} ${message.location().url}`);
    });
    const host = await startPagesHost('/arcade/storybook/', FOLDER);
    await use({ url: host.url, entries: Object.values(entries), takeErrors: () => errors.splice(0) });
    host.close();
  },
});
