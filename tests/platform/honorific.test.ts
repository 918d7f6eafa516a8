import { expect, test } from 'vitest';
import { withHonorific } from '../../src/platform/honorific';

test('a name gets 님 unless it has a title already', () => {
  expect(['민수', '선생님', '김쌤'].map(withHonorific)).toEqual(['민수 님', '선생님', '김쌤']);
});
