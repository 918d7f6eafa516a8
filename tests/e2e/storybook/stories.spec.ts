import { createRequire } from 'node:module';
import { expect } from '@playwright/test';
import type Axe from 'axe-core';
import { test } from './fixtures.ts';

/** Runs in the page: shows one story, and lists what is wrong with it. */
async function inspectStory(storyId: string): Promise<string[]> {
  const channel = Reflect.get(window, '__STORYBOOK_ADDONS_CHANNEL__');
  if (channel.last('storyFinished')[0].storyId !== storyId)
    await new Promise<void>((resolve) => {
      channel.on('storyFinished', (detail: { storyId: string }) => detail.storyId === storyId && resolve());
      channel.once('storyMissing', resolve);
      channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
    });
  if (!document.body.matches('.sb-show-main')) return ['throws'];

  // A room is staged, and a lazy part loaded, after Storybook has finished.
  const root = document.getElementById('storybook-root')!;
  for (let frame = 0; frame < 600 && !root.querySelector(':not(div:empty)'); frame++)
    await new Promise(requestAnimationFrame);
  const problems = root.firstElementChild ? [] : ['shows nothing'];

  const [{ parameters, argTypes }] = channel.last('storyPrepared');
  if (!parameters.docs?.description?.component) problems.push('has no description');
  for (const [name, { control, type }] of Object.entries<{
    control?: { type: string };
    type?: { name: string };
  }>(argTypes))
    if (control && (control.type === 'object' || type?.name === 'function'))
      problems.push(`has an object control: ${name}`);

  // Text that is still fading in would be judged too pale.
  for (const animation of document.getAnimations())
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  const axe: typeof Axe = Reflect.get(window, 'axe');
  const { violations } = await axe.run(document.body, { resultTypes: ['violations'] });
  for (const { id, impact, nodes } of violations)
    if (impact === 'serious' || impact === 'critical')
      problems.push(`fails axe's ${id}: ${nodes[0]!.html.slice(0, 150)} ${nodes[0]!.failureSummary}`);
  return problems;
}

test('every story renders, is documented, has plain controls and passes axe', async ({ page, storybook }) => {
  test.setTimeout(900_000);
  const stories = storybook.entries.filter(({ type }) => type === 'story');
  const documented = storybook.entries.filter(({ type }) => type === 'docs').map(({ title }) => title);
  expect(stories.length).toBeGreaterThan(0);

  // Storybook would otherwise wait for each story's animations, and its accessibility addon run axe a second time.
  await page.goto(
    `${storybook.url}iframe.html?id=${stories[0]!.id}&globals=a11y.manual:!true;motion:reduced`,
  );
  // Storybook reloads the page if a story is left before it has finished.
  await page.waitForFunction(() =>
    Reflect.get(window, '__STORYBOOK_ADDONS_CHANNEL__')?.last('storyFinished'),
  );
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core/axe.min.js') });

  const problems: string[] = [];
  for (const { id, title } of stories) {
    const found = [...(await page.evaluate(inspectStory, id)), ...storybook.takeErrors()];
    if (!documented.includes(title)) found.push('has no docs page');
    problems.push(...found.map((problem) => `${id} ${problem}`));
  }
  expect(problems).toEqual([]);
});
