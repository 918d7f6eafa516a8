import { expect, test } from 'vitest';
import { fingerprint, isBuiltFrom } from '../../src/build/fingerprint';
import { readSettings } from '../../src/build/settings';
import { folderWith } from '../support/folder';

const SOURCES = { 'index.html': 'page', 'src/a/b.ts': 'code', 'package-lock.json': '{}' };
const of = (files: Record<string, string>, variables = {}) =>
  fingerprint(folderWith(files), readSettings(variables));

test('the same sources need no new build, wherever they are and whatever lies beside them', () => {
  expect(of({ ...SOURCES, 'docs/a.md': 'words', 'dist/index.html': 'built' })).toBe(of(SOURCES));
});

test('an edit, a rename, a deletion, a new package or another setting each need a new build', () => {
  const { 'src/a/b.ts': code, ...rest } = SOURCES;
  const prints = [
    of(SOURCES),
    of({ ...rest, 'src/a/b.ts': 'edit' }),
    of({ ...rest, 'src/a/c.ts': code }),
    of(rest),
    of({ ...SOURCES, 'package-lock.json': '{ }' }),
    of(SOURCES, { BASE_PATH: '/arcade/' }),
    of(SOURCES, { VITE_CATCHMIND_SERVER: 'https://play.example' }),
  ];
  expect(new Set(prints).size).toBe(prints.length);
});

test('a build that was cut short counts as none', () => {
  expect(isBuiltFrom(folderWith({ 'index.html': 'built' }), 'abc')).toBe(false);
  expect(isBuiltFrom(folderWith({ 'fingerprint.txt': 'abc' }), 'abc')).toBe(true);
});

test.each(['play.example', 'wss://play.example', 'https://'])(
  'VITE_CATCHMIND_SERVER=%s stops the build',
  (address) => {
    expect(() => readSettings({ VITE_CATCHMIND_SERVER: address })).toThrow('such as https://');
  },
);
