import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import Papa from 'papaparse';
import { makeExport, randomWeights } from '../../features/models/fixtures.ts';
import { expectAccessible } from '../support/axe.ts';
import { asZip, confirmModel, MODELS, pickFiles, readModel, skipWithoutModels } from '../support/models.ts';

const steering = (page: Page) => page.locator('li[aria-current][aria-label]');

function expectLabels(page: Page, labels: string[], poses: string[]) {
  const shown = () =>
    page
      .getByTestId('model-label')
      .evaluateAll((rows) => rows.map((row) => [row.dataset.label, row.dataset.pose]));
  return expect.poll(shown, { intervals: [50] }).toEqual(labels.map((label, index) => [label, poses[index]]));
}

test.beforeEach(({ page }) => page.goto('/camera?input=keys'));

test('every export from the website gets its suggested mapping, or its refusal', async ({
  page,
}, testInfo) => {
  skipWithoutModels();
  const index = readFileSync(join(MODELS, 'exports/index.csv'), 'utf8');
  const { data } = Papa.parse<Record<string, string>>(index, { header: true, skipEmptyLines: true });
  expect(new Set(data.map(({ kind }) => kind))).toEqual(new Set(['pose', 'image', 'audio']));
  for (const { folder, kind, labels, suggested_poses: poses } of data) {
    const paths = ['model.json', 'metadata.json'].map((name) => join(MODELS, 'exports', folder, name));
    if (kind === 'pose') {
      paths.push(testInfo.outputPath('weights.bin'));
      writeFileSync(paths[2], randomWeights(5_896_000 + 400 * labels.split('|').length));
      await page.getByTestId('model-files').setInputFiles(paths);
      await expectLabels(page, labels.split('|'), poses.split('|'));
    } else {
      await pickFiles(page, asZip(readModel(`exports/${folder}`)));
      await expect(page.getByRole('alert')).toContainText(`This is an ${kind} model`);
    }
  }
});

test('a folder is taken picked or dropped', async ({ page }, testInfo) => {
  function writeFolder(name: string, labels: string[]) {
    const inner = testInfo.outputPath(name, '내 모델'.normalize('NFD'));
    mkdirSync(inner, { recursive: true });
    for (const [file, bytes] of Object.entries(makeExport({ labels })))
      writeFileSync(join(inner, file), bytes);
    return testInfo.outputPath(name);
  }

  await page.getByTestId('model-folder').setInputFiles(writeFolder('picked', ['위', '아래']));
  await expectLabels(page, ['위', '아래'], ['up', 'down']);
  await expect(page.getByText('Cannot steer Catch Zone: no gesture for Left, Centre, Right')).toBeVisible();

  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [writeFolder('dropped', ['Links', 'Rechts'])], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await browser.send('Input.dispatchDragEvent', { type, x: 20, y: 200, data });
  }
  await expectLabels(page, ['Links', 'Rechts'], ['left', 'right']);
});

test('a loosely pasted link is followed through a redirect, and a dead one is named', async ({ page }) => {
  const files: Record<string, Uint8Array> = makeExport();
  const server = createServer(({ url = '' }, response) => {
    const file = files[url.replace('/bucket/abc/', '')];
    response.setHeader('access-control-allow-origin', '*');
    if (url.startsWith('/models/')) response.writeHead(302, { location: url.replace('models', 'bucket') });
    else response.writeHead(file ? 200 : 404);
    response.end(file);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const field = page.getByLabel('Or paste its share link');
  try {
    await field.fill(`${host}/models/gone`);
    await field.press('Enter');
    await expect(page.getByRole('alert')).toContainText('The link is dead');
    await field.fill(`  ${host}/models/abc/model.json `);
    await field.press('Enter');
    await expectLabels(page, ['left', 'center', 'right'], ['left', 'center', 'right']);
    await expect(page.getByRole('alert')).toBeHidden();
  } finally {
    server.close().closeAllConnections();
  }
});

test('models are renamed, carried in the export file and deleted, and the choice survives a reload', async ({
  page,
}) => {
  await pickFiles(page, makeExport({ units: 100 }));
  await confirmModel(page);
  await page.getByRole('button', { name: 'Rename' }).click();
  await page.getByLabel('Name', { exact: true }).fill('민지의 모델');
  await page.keyboard.press('Enter');
  await expect(steering(page)).toContainText('민지의 모델');
  await page.reload();
  await expect(steering(page)).toContainText('민지의 모델');

  await page.goto('/settings');
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export' }).click();
  const backup = await (await saving).path();
  await page.goto('/camera?input=keys');
  await page.getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(steering(page)).toContainText('Built-in');
  await expect(page.getByText('민지의 모델')).toBeHidden();

  await page.goto('/settings');
  await page.locator('input[type=file]').setInputFiles(backup);
  await expect(page.getByText('Imported, and merged')).toBeVisible();
  await page.goto('/camera?input=keys');
  await expect(steering(page)).toContainText('민지의 모델');
});

test('full storage is named, the current model stays, and the new one can still be used', async ({
  page,
  baseURL,
}) => {
  const browser = await page.context().newCDPSession(page);
  await browser.send('Storage.overrideQuotaForOrigin', { origin: baseURL!, quotaSize: 2_000_000 });
  await page.reload();
  await pickFiles(page, makeExport({ metadata: { modelName: 'Small' } }));
  await confirmModel(page);
  await pickFiles(page, makeExport({ units: 100, metadata: { modelName: 'Large' } }));
  await page.getByTestId('model-use').click();
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await expect(steering(page)).toContainText('Small');
  await page.getByRole('button', { name: 'Use without saving' }).click();
  await expect(steering(page)).toContainText(/Large.*Not saved/);
});

for (const language of ['en', 'ko']) {
  test(`the list, the mapping and a refusal are accessible and fit a phone (${language})`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto(`/camera?input=keys&lang=${language}`);
    await pickFiles(page, makeExport({ metadata: { modelName: 'W'.repeat(60) } }));
    await confirmModel(page);
    await pickFiles(page, makeExport({ labels: ['left', 'RechtsSpringenUndDannSchnellDucken', ''] }));
    await expect(page.getByTestId('model-use')).toBeDisabled();
    await pickFiles(page, { 'cat.jpg': Uint8Array.of(1) });
    await expect(page.getByRole('alert')).toBeInViewport();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expectAccessible(page);
  });
}
