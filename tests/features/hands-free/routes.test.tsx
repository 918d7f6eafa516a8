import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { manifests } from '../../../src/app/manifests';
import { DIALOGS, WITHOUT_A_CHOICE } from '../../e2e/hands-free/dialogs';
import { PAGES, VISITS } from '../../e2e/hands-free/routes';

test('the browser tests that reach every control know every route', () => {
  const routes = manifests.flatMap((manifest) => manifest.routes ?? []).map(({ path }) => path);
  expect(Object.keys(VISITS)).toEqual(expect.arrayContaining(routes));
});

test('the browser tests know every dialog', () => {
  const inSource = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.stories)\.tsx$/.test(file))
    .flatMap((file) => {
      const dialogs = readFileSync(`src/${file}`, 'utf8').match(/<Dialog\b/g) ?? [];
      return dialogs.map(() => file.replaceAll('\\', '/'));
    });
  const listed = Object.entries(DIALOGS).flatMap(([file, names]) => names.map(() => file));
  expect(listed.sort()).toEqual(inSource.sort());
});

test('the browser tests open every dialog that they know', () => {
  const spec = readFileSync('tests/e2e/hands-free/reach.spec.ts', 'utf8');
  const opened = [...WITHOUT_A_CHOICE, ...PAGES.flatMap(({ dialogs = {} }) => Object.keys(dialogs))];
  const left = Object.values(DIALOGS)
    .flat()
    .filter((name) => !opened.includes(name) && !spec.includes(`DialogReached(page, '${name}'`));
  expect(left).toEqual([]);
});
