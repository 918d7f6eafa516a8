import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';

function scriptsIn(folder: string) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.js'),
  );
  return names.map((name) => readFileSync(join(folder, name), 'utf8')).join('\n');
}

test('the word list and the profanity filter are built into the server, and not into the site', () => {
  const [site, server] = [scriptsIn('dist'), scriptsIn('dist-server')];
  for (const mark of ['hippopotamus', 'tlqkf', 'korcen']) {
    expect({ mark, server: server.includes(mark), site: site.includes(mark) }).toEqual({
      mark,
      server: true,
      site: false,
    });
  }
});
