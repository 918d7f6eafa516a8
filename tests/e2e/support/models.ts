import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import { zipSync } from 'fflate';
import { hasTestData, TEST_DATA } from './cameraData.ts';

export const MODELS = join(TEST_DATA, 'teachable-machine');

/** The name in trained/metadata.json. */
export const TRAINED_NAME = 'p04-head-pose';

export function skipWithoutModels() {
  test.skip(
    !hasTestData('teachable-machine'),
    'Set TEST_DATA to a folder with teachable-machine/ (exports from public repositories); see docs/testing.md.',
  );
}

/** The files of a folder under teachable-machine/. */
export function readModel(folder: string): Record<string, Uint8Array> {
  skipWithoutModels();
  const names = readdirSync(join(MODELS, folder));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(MODELS, folder, name))]));
}

export function asZip(files: Record<string, Uint8Array>) {
  return { 'my-pose-model.zip': zipSync(files, { level: 0 }) };
}

export function pickFiles(page: Page, files: Record<string, Uint8Array>) {
  const picked = Object.entries(files).map(([name, bytes]) => ({
    name,
    mimeType: '',
    buffer: Buffer.from(bytes),
  }));
  return page.getByTestId('model-files').setInputFiles(picked);
}

/** Confirms the open mapping, and waits until it is saved. */
export async function confirmModel(page: Page) {
  await page.getByTestId('model-use').click();
  await expect(page.getByTestId('model-use')).toBeHidden();
}

/** On /camera, imports trained/ as a zip and makes it the model that steers. */
export async function importTrained(page: Page) {
  await pickFiles(page, asZip(readModel('trained')));
  await confirmModel(page);
}
