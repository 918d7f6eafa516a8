import { expect, test } from 'vitest';
import { filesFor, type Plan } from '../../../src/features/offline/plan';

const PLAN: Plan = {
  version: '2',
  entry: 'assets/index-NEW00000.js',
  shell: ['assets/index-NEW00000.js'],
  pages: ['assets/Page-NEW00000.js'],
  recognisers: ['assets/index-NEW11111.js'],
  singles: [
    'assets/facemesh-NEW-_000.bin',
    'assets/facemesh-detection-NEW00000.bin',
    'assets/posenet-NEW00000.bin',
  ],
};

test('the home page alone keeps no game and no model', () => {
  expect(filesFor(PLAN, [], PLAN.shell)).toEqual([]);
});

test('keyboard play keeps the pages, and neither recogniser nor model', () => {
  expect(filesFor(PLAN, ['pages'], PLAN.pages)).toEqual(PLAN.pages);
});

test('a model used in the last release is kept in its new version, and no other model with it', () => {
  expect(filesFor(PLAN, [], ['assets/facemesh-OLD00-00.bin'])).toEqual(['assets/facemesh-NEW-_000.bin']);
});

test("a later release's groups and files are passed over", () => {
  expect(filesFor(PLAN, ['entry', 'music'], ['assets/song-NEW00000.ogg'])).toEqual([]);
});
