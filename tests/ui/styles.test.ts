import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

test('no style sheet uses safe alignment, which Safari before 17.6 drops', () => {
  const sheets = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.css'),
  );
  expect(sheets.length).toBeGreaterThan(0);
  expect(sheets.filter((name) => /:\s*safe\s/.test(readFileSync(join('src', name), 'utf8')))).toEqual([]);
});
