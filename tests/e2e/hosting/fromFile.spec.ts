import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';

test('the built page, opened as a file, says what to do', async ({ page }) => {
  await page.goto(pathToFileURL('dist/index.html').href);
  await expect(page.getByText(/cannot be opened as a file.*npm start/s)).toBeVisible();
});

test('a served page does not say so while its script is on the way', async ({ page }) => {
  await page.route('**/assets/*.js', (route) => route.abort());
  await page.goto('/');
  await expect(page.getByText(/cannot be opened as a file/)).toBeAttached();
  await expect(page.getByText(/cannot be opened as a file/)).toBeHidden();
});
