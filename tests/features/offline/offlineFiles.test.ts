import { expect, test } from 'vitest';
import { filesFor, type OfflineFiles } from '../../../src/features/offline/offlineFiles';

const PLAN: OfflineFiles = {
  version: '2',
  entry: 'assets/index-NEW00000.js',
  shell: ['assets/index-NEW00000.js'],
  pages: ['assets/Page-NEW00000.js'],
  imports: {
    'assets/worker-NEW00000.js': ['assets/core-NEW00000.js'],
    'assets/core-NEW00000.js': ['assets/maths-NEW00000.js'],
  },
  singles: [
    ...['worker', 'core', 'maths', 'trainer'].map((name) => `assets/${name}-NEW00000.js`),
    'assets/facemesh-NEW-_000.bin',
    'assets/facemesh-detection-NEW00000.bin',
    'assets/posenet-NEW00000.bin',
  ],
};

test('a visit to the home page alone caches no game and no model', () => {
  expect(filesFor(PLAN, false, PLAN.shell)).toEqual([]);
});

test('keyboard play caches the pages, and neither recogniser nor model', () => {
  expect(filesFor(PLAN, true, PLAN.pages)).toEqual(PLAN.pages);
});

test('a model used in the last release is cached in its new version, and no other model with it', () => {
  expect(filesFor(PLAN, false, ['assets/facemesh-OLD00-00.bin'])).toEqual(['assets/facemesh-NEW-_000.bin']);
});

test('a file that this release does not have is passed over', () => {
  expect(filesFor(PLAN, false, ['assets/song-NEW00000.ogg'])).toEqual([]);
});

test('a recogniser is cached with all that it imports, and no other recogniser with it', () => {
  expect(filesFor(PLAN, false, ['assets/worker-OLD00000.js'])).toEqual(
    ['worker', 'core', 'maths'].map((name) => `assets/${name}-NEW00000.js`),
  );
});
