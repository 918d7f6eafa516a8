import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import iconv from 'iconv-lite';
import writeWorkbook from 'write-excel-file/universal';
import { expectAccessible } from '../support/axe.ts';
import { createRoom, joinRoom, PHONE, startRound, test, useWords } from './support/room.ts';

const LISTS = new URL('../../games/catchmind/own-words/lists/', import.meta.url);
const EXPECTED: Record<string, string[][]> = JSON.parse(
  readFileSync(new URL('expected.json', LISTS), 'utf8'),
);

const pick = (page: Page, name: string, buffer: Buffer) =>
  page.getByTestId('word-file').setInputFiles({ name, mimeType: '', buffer });

function expectWords(page: Page, words: string[][]) {
  const cells = words.flatMap(([word, ...answers]) => [word, answers.join(', ')]);
  return expect(page.getByTestId('word-preview').getByRole('cell')).toHaveText(cells);
}

test('lists of every shape are read through the dialog, a long workbook among them', async ({ device }) => {
  const host = await device();
  await createRoom(host, 'Ann');
  await host.getByTestId('own-words').click();
  for (const [name, words] of Object.entries(EXPECTED)) {
    await pick(host, name, readFileSync(new URL(name, LISTS)));
    await expect(host.getByRole('dialog')).toContainText(name);
    await expectWords(host, words);
  }
  await expectAccessible(host);

  // 똠 is in CP949 but not in EUC-KR, and only a browser decodes it.
  await pick(host, 'thai.csv', iconv.encode('똠얌꿍,tom yum\r\n사과,apple\r\n', 'cp949'));
  await expectWords(host, [
    ['똠얌꿍', 'tom yum'],
    ['사과', 'apple'],
  ]);

  const rows = Array.from({ length: 2000 }, (_, n) => [
    n + 1,
    `word${n}x`,
    `낱말${n}`,
    'n.',
    `We saw word${n}x at the zoo.`,
    1,
    2,
    3,
  ]);
  const workbook = await writeWorkbook([['No', 'Word', 'Meaning'], ...rows]).toBlob();
  await pick(host, 'long.xlsx', Buffer.from(await workbook.arrayBuffer()));
  await expect(host.getByTestId('word-preview').locator('tbody tr').last()).toHaveText('word1999x낱말1999');
  await host.getByTestId('use-words').click();
  await expect(host.getByTestId('own-words')).toHaveText('Own words: 2000');
});

test('an upright phone is told the lesson’s language, and a Hebrew hint runs from the right', async ({
  device,
}) => {
  const [host, pupil] = [await device(), await device(PHONE)];
  const code = await createRoom(host, 'Ann');
  await joinRoom(pupil, code, 'Ben');
  await host.getByRole('switch', { name: /Language lesson/ }).check();
  await useWords(host, 'גמל');
  await expect(host.getByTestId('word-warning')).toContainText('1 word has no English form');
  await startRound(host, [pupil]);
  const cells = pupil.getByTestId('hint').locator('[data-letter]');
  expect((await cells.first().boundingBox())!.x).toBeGreaterThan((await cells.last().boundingBox())!.x);
  await expect(pupil.getByText('Answer in English')).toHaveCount(0);

  const next = await createRoom(host, 'Ann');
  await joinRoom(pupil, next, 'Ben');
  await host.getByRole('switch', { name: /Language lesson/ }).check();
  await useWords(host, '낙타, camel\n사과, apple');
  await startRound(host, [pupil]);
  await expect(pupil.getByText('Answer in English')).toBeInViewport();
});
