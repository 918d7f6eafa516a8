import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

function filesIn(folder: string, name: RegExp, recursive = false) {
  return readdirSync(folder, { recursive, encoding: 'utf8' })
    .filter((file) => name.test(file))
    .map((file) => join(folder, file));
}

const PAGES = [...filesIn('.', /\.md$/), ...filesIn('docs', /\.md$/)];

function proseOf(page: string) {
  return readFileSync(page, 'utf8').replace(/```[^]*?```/g, '');
}

/** The anchors that GitHub gives the page's headings. */
function anchorsOf(page: string) {
  return [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading!
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function relativeLinksOf(page: string) {
  return [...proseOf(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)"]+)/g)].map(([, link]) => {
    const [path, anchor] = link!.split('#');
    return { link, file: path ? join(dirname(page), path) : page, anchor };
  });
}

test.each(PAGES)('every link in %s leads to a file, and to a heading in it', (page) => {
  const broken = relativeLinksOf(page).filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(broken.map(({ link }) => link)).toEqual([]);
});

test('the README links to every page of the manual', () => {
  const linked = relativeLinksOf('README.md').map(({ file }) => file);
  expect(PAGES.filter((page) => page !== 'README.md' && !linked.includes(page))).toEqual([]);
});

test('every page that the source names exists', () => {
  const named = filesIn('src', /\.(tsx?|mdx)$/, true).flatMap(
    (file) => readFileSync(file, 'utf8').match(/docs\/[\w.-]+\.md/g) ?? [],
  );
  expect(named).toContain('docs/hosting.md');
  expect(named.filter((page) => !existsSync(page))).toEqual([]);
});
