import { readFileSync } from 'node:fs';
import { expect as expectSoon, test, type Page } from '@playwright/test';
import { TEACH_TEXTS } from '../../../src/features/models/teach/texts.ts';
import { expectAccessible } from '../support/axe.ts';
import { fakeCamera, type Face } from '../support/camera.ts';
import { confirmModel, pickFiles } from '../support/models.ts';

/** Loading a recogniser takes a busy machine a long time. */
const expect = expectSoon.configure({ timeout: 60_000 });

/** TEACH_PEOPLE=1,2,3 measures others too. */
const PEOPLE = (process.env.TEACH_PEOPLE ?? '3').split(',').map(Number);
const YAWS = { left: [-30, -45], center: [0], right: [30, 45] };

type Pictures = Record<string, Face[]>;

/** Each person sat twice. Series 1 teaches and series 2 tests. */
function picturesOf(person: number, series: number): Pictures {
  const faces = (yaws: number[]) =>
    yaws.flatMap((yaw) => [-15, 0, 15].map((pitch) => ({ person, series, yaw, pitch })));
  return Object.fromEntries(Object.entries(YAWS).map(([pose, yaws]) => [pose, faces(yaws)]));
}

/** Plays the pupil: shows the pictures of whichever pose is asked for, in turn. */
function followPrompts(page: Page, pictures: Pictures) {
  return page.evaluate((all) => {
    let turn = 0;
    const timer = setInterval(() => {
      const faces = all[document.querySelector<HTMLElement>('[data-testid=teach-step]')?.dataset.pose ?? ''];
      if (faces) void window.fakeCamera.show(faces[turn++ % faces.length]);
      else if (turn > 0) clearInterval(timer);
    }, 130);
  }, pictures);
}

/**
 * The share of pictures that give their pose. An unsure model holds its last pose, so each picture follows one of
 * another pose, and counts only if it changes the verdict.
 */
function accuracy(page: Page, pictures: Pictures) {
  return page.evaluate(async (all) => {
    const camera = document.querySelector<HTMLElement>('[data-testid=camera]')!;
    async function gives(face: Face, pose: string) {
      await window.fakeCamera.show(face);
      for (let look = 0; look < 500 && camera.dataset.pose !== pose; look++) {
        await new Promise((resolve) => setTimeout(resolve, 20));
      }
      return camera.dataset.pose === pose;
    }
    const verdicts = [];
    for (const turn of all.left.keys()) {
      for (const [pose, faces] of Object.entries(all).filter(([, faces]) => faces[turn])) {
        const other = pose === 'left' ? 'right' : 'left';
        // A picture from the lesson clears a verdict that a miss left behind.
        const fresh = camera.dataset.pose !== pose || (await gives({ ...all[other][4], series: 1 }, other));
        verdicts.push(fresh && (await gives(faces[turn], pose)));
      }
    }
    return verdicts.filter(Boolean).length / verdicts.length;
  }, pictures);
}

for (const person of PEOPLE) {
  test(`a model taught by person ${person} steers on other pictures of them, also after export and import`, async ({
    page,
  }) => {
    test.setTimeout(300_000);
    const [lesson, exam] = [picturesOf(person, 1), picturesOf(person, 2)];
    const camera = await fakeCamera(page, { person });
    await page.goto('/camera?input=keys');
    await page.getByRole('button', { name: 'Teach a model' }).click();
    await expect(page.getByTestId('camera')).toHaveAttribute('data-status', 'tracking');
    await camera.preload([...Object.values(lesson), ...Object.values(exam)].flat());

    const startedMs = Date.now();
    await page.getByRole('button', { name: 'Start recording' }).click();
    await followPrompts(page, lesson);
    await expect(page.getByTestId('model-use')).toBeVisible({ timeout: 200_000 });
    const seconds = (Date.now() - startedMs) / 1000;
    await confirmModel(page);
    await expect(page.getByTestId('camera')).toContainText('My gestures');
    const taught = await accuracy(page, exam);

    const saving = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Download' }).click();
    const zip = readFileSync(await (await saving).path());
    await pickFiles(page, { 'again.zip': zip });
    await confirmModel(page);
    await expect(page.getByTestId('camera')).toContainText('My gestures 2');
    const imported = await accuracy(page, exam);

    console.log(
      `Person ${person}: taught in ${seconds} s; right ${taught.toFixed(2)}, after import ${imported.toFixed(2)}`,
    );
    expect(Math.min(taught, imported)).toBeGreaterThanOrEqual(0.9);
  });
}

for (const language of ['en', 'ko'] as const) {
  test(`teaching is accessible, and waits while nobody is there (${language})`, async ({ page }) => {
    const texts = TEACH_TEXTS[language];
    await fakeCamera(page, null);
    await page.goto(`/camera?input=keys&lang=${language}`);
    await page.getByRole('button', { name: texts.title }).click();
    await expect(page.getByRole('dialog')).toContainText(texts.moves);
    await expectAccessible(page);
    await page.getByRole('button', { name: texts.start }).click();
    await expect(page.getByTestId('camera')).toHaveAttribute('data-status', 'no-face');
    await expectAccessible(page);
    await expect(page.getByRole('dialog')).toContainText(texts.waitingHint);
  });
}
