import { expect, test } from 'vitest';
import { digestOfRuns } from './recordedRuns';

// Recorded with version 1 of the rules. Challenge links replay through them, so no digest may ever change.
test.each([
  [false, null, 3, '11945e0bf3989c57'],
  [false, null, 15, 'adbb412a221782af'],
  [false, null, 80, '08f7a933d9c981f5'],
  [false, 3, 15, 'e570dfa1e2c7c0b6'],
  [true, null, 3, '1db42ef7db707925'],
  [true, null, 15, '7160ff3960224b38'],
  [true, null, 80, 'da3c4cf54dc5d769'],
  [true, 3, 15, '7cd7b456a821066d'],
])(
  'runs with arcade %s, top level %s and one blind move in %i play as released',
  (arcade, topLevel, oneIn, digest) => {
    expect(digestOfRuns({ arcade, topLevel }, oneIn)).toBe(digest);
  },
  60_000,
);
