import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageNotice } from '../../src/build/packageNotice';
import { folderWith } from '../support/folder';

const facts = (license: string) => JSON.stringify({ name: 'fruit', version: '1.2.3', license });

test("a package's own licence and notice files are shipped whole", () => {
  const folder = folderWith({ 'package.json': facts('ISC'), NOTICE: 'Ours.', 'dist/LICENSE.txt': 'Terms.' });
  expect(packageNotice(folder, [])).toEqual({
    title: 'fruit 1.2.3 (ISC)',
    text: 'Ours.\n\nTerms.',
    missingTexts: [],
  });
});

test('a package with no licence file is credited from its headers, and its texts are asked for', () => {
  const folder = folderWith({
    'package.json': facts('Apache-2.0 AND MIT'),
    'a.js': '/* Copyright 2019 Orchard */',
  });
  const { text, missingTexts } = packageNotice(folder, [join(folder, 'a.js')]);
  expect(text).toContain('Copyright 2019 Orchard');
  expect(missingTexts).toEqual(['Apache-2.0', 'MIT']);
});
