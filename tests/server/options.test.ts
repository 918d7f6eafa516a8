import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { helpText } from '../../src/server/help';
import { FLAGS, readOptions } from '../../src/server/options';
import { readBasePath } from '../../src/server/site';

test('with nothing given, the server listens on loopback at 8080 and trusts no one', () => {
  expect(readOptions([], {})).toMatchObject({
    host: '127.0.0.1',
    port: 8080,
    'trust-proxy': [],
    'allow-origin': [],
  });
});

test('environment variables can replace flags', () => {
  const variables = {
    PORT: '81',
    HOST: '::',
    REDIS_URL: 'redis://cache:6379',
    PUBLIC_ADDRESS: 'a.example:443/p1',
  };
  expect(readOptions([], variables)).toMatchObject({
    port: 81,
    host: '::',
    redis: 'redis://cache:6379',
    'public-address': 'a.example:443/p1',
  });
});

test('a flag wins over its variable, and an empty variable counts as unset', () => {
  expect(readOptions(['--port=0'], { PORT: 'junk', HOST: '' })).toMatchObject({ port: 0, host: '127.0.0.1' });
});

test('a list may be given with commas or by repeating its flag, and a page address counts as its origin', () => {
  const args = [
    '--allow-origin',
    'https://A.example/arcade/, http://b.example:81',
    '--allow-origin=https://c.example',
  ];
  expect(readOptions(args, {})['allow-origin']).toEqual([
    'https://a.example',
    'http://b.example:81',
    'https://c.example',
  ]);
});

test.each([
  ['--prot 80', 'no flag --prot'],
  ['-p 80', 'no flag -p'],
  ['8080', '"8080" is not a flag'],
  ['--port', '--port needs a whole number'],
  ['--port --host', '--port needs a whole number'],
  ['--port 65536', 'from 0 to 65535, not "65536"'],
  ['--port 80.5', 'not "80.5"'],
  ['--port -1', 'not "-1"'],
  ['--host http://a.example', '--host needs a name or IP address'],
  ['--redis localhost:6379', '--redis needs an address such as redis://'],
  ['--redis redis://localhost', '--public-address'],
  ['--public-address https://a.example', 'without http://'],
  ['--public-address a.example:99999', '--public-address needs'],
  ['--trust-proxy 1', '--trust-proxy needs IP addresses'],
  ['--trust-proxy 10.0.0.0/99', '--trust-proxy needs IP addresses'],
  ['--allow-origin a.example', '--allow-origin needs addresses'],
  ['--max-rooms 0', '--max-rooms needs a whole number from 1'],
  ['--log-level loud', 'one of debug'],
  ['--cert a.pem', 'both --cert and --key'],
  ['--key a.pem', 'both --cert and --key'],
])('%s is refused with its reason', (line, reason) => {
  expect(() => readOptions(line.split(' '), {})).toThrow(reason);
});

test('a bad environment variable is named in the error', () => {
  expect(() => readOptions([], { PORT: 'http' })).toThrow('PORT needs a whole number');
});

test('a refused Redis address is not repeated, since it may hold a password', () => {
  expect(() => readOptions(['--redis', 'http://me:hunter2@cache'], {})).toThrow(
    /^(?!.*hunter2)--redis needs/,
  );
});

test.each(Object.entries(FLAGS))(
  '--%s is in the help and in the manual, with its variable',
  (name, { variable }) => {
    const row = new RegExp(`--${name}\\b.*\\b${variable}\\b`);
    expect(helpText()).toMatch(row);
    expect(readFileSync('docs/hosting.md', 'utf8')).toMatch(row);
  },
);

test.each([
  [undefined, '/'],
  ['/', '/'],
  ['arcade', '/arcade/'],
  ['/class-3/arcade.v2', '/class-3/arcade.v2/'],
])('BASE_PATH=%s means %s', (text, path) => {
  expect(readBasePath(text)).toBe(path);
});

test.each(['./', '../up', 'https://a.example/arcade/', 'my arcade'])('BASE_PATH=%s is refused', (text) => {
  expect(() => readBasePath(text)).toThrow('BASE_PATH needs a path');
});
