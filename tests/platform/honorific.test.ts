import { expect, test } from 'vitest';
import { withHonorific } from '../../src/platform/honorific';

test('a name that has its title gets no second one', () => {
  expect(['민수', 'Ann', '선생님', '김쌤'].map(withHonorific)).toEqual([
    '민수 님',
    'Ann 님',
    '선생님',
    '김쌤',
  ]);
});
