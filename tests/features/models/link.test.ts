import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { modelFromLink } from '../../../src/features/models/import/fromLink';
import { parseLink } from '../../../src/features/models/import/link';
import { inFolder, json, makeExport, refusal, zip, type Files } from './fixtures';

const PAGE = 'http://arcade.test:8080';
const SHARED = 'https://teachablemachine.withgoogle.com/models/aB-c_12/';

describe('reading a pasted link', () => {
  test.each([
    SHARED,
    'teachablemachine.withgoogle.com/models/aB-c_12',
    `  ${SHARED}\n`,
    `${SHARED}model.json`,
    `${SHARED} metadata.json?v=2#top`,
    'HTTP://TeachableMachine.withgoogle.com/models/aB-c_12/',
    'https:// teachablemachine.withgoogle.com /models/ aB-c_12 /',
    `const URL = "${SHARED}";`,
    `Here is ours (${SHARED}). Have fun`,
    `\u200b<${SHARED}>`,
    '우리 모델: teachablemachine.withgoogle.com/models/aB-c_12 입니다',
  ])('%j is the share link', (pasted) => {
    expect(parseLink(pasted, PAGE).href).toBe(SHARED);
  });

  test.each([
    ['localhost:5500/my_model', 'http://localhost:5500/my_model/'],
    ['http://127.0.0.1:5500/m/ model.json', 'http://127.0.0.1:5500/m/'],
    ['school.test/our model/model.json', 'https://school.test/our%20model/'],
    ['https://school.test/m/ try it', 'https://school.test/m/'],
    ['https://school.test/m.zip?dl=1', 'https://school.test/m.zip?dl=1'],
    [`${PAGE}/m`, `${PAGE}/m/`],
  ])('%s is hosted at %s', (pasted, address) => {
    expect(parseLink(pasted, PAGE).href).toBe(address);
  });

  test.each([
    ['', 'notLink'],
    ['my model', 'notLink'],
    ['model.json', 'notLink'],
    ['C:\\Users\\me\\model.zip', 'notLink'],
    ['file:///home/me/model.json', 'notLink'],
    ['https://teachablemachine.withgoogle.com/train/pose/1x2', 'projectLink'],
    ['http://school.test/m/', 'insecureLink'],
  ])('%j is refused as %s', (pasted, cause) => {
    expect(() => parseLink(pasted, PAGE)).toThrow(cause);
  });
});

describe('downloading a link', () => {
  const good = makeExport();
  const { 'weights.bin': _, ...weightless } = good;
  const asked: string[] = [];
  const served: Files = {
    ...inFolder('/good/', good),
    ...inFolder('/weightless/', weightless),
    ...inFolder('/wandering/', good),
    '/good.zip': zip(good),
    '/page/model.json': Buffer.from('<!doctype html>'),
  };
  const server = createServer(({ url = '' }, response) => {
    asked.push(url);
    if (url.startsWith('/moved/')) response.writeHead(302, { location: url.replace('moved', 'good') }).end();
    else if (url.startsWith('/status/')) response.writeHead(Number(url.split('/')[2])).end();
    else if (url.startsWith('/broken/')) response.destroy();
    else if (url === '/huge.zip') response.writeHead(200, { 'content-length': 60e6 }).write('PK');
    else if (!url.startsWith('/silent/')) response.writeHead(served[url] ? 200 : 404).end(served[url]);
  });
  const at = (path: string) => new URL(`http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`);
  const open = (path: string, signal = new AbortController().signal) => modelFromLink(at(path), { signal });

  beforeAll(() => new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve)));
  afterAll(() => void server.close().closeAllConnections());

  test.each(['/good/', '/moved/', '/good.zip'])('%s gives the model', async (path) => {
    expect(Buffer.from((await open(path)).classifier.weights).equals(good['weights.bin'])).toBe(true);
  });

  test.each([
    ['/gone/', { cause: 'deadLink', file: 'model.json', status: 404 }],
    ['/weightless/', { cause: 'deadLink', file: 'weights.bin' }],
    ['/status/500/', { cause: 'busyHost', status: 500 }],
    ['/status/429/', { cause: 'busyHost', status: 429 }],
    ['/status/403/', { cause: 'closedLink', status: 403 }],
    ['/status/410/', { cause: 'deadLink', status: 410 }],
    ['/page/', { cause: 'notModelLink' }],
    ['/broken/', { cause: 'unreachable' }],
    ['/huge.zip', { cause: 'tooBig' }],
  ])('%s is refused as %j', async (path, problem) => {
    expect(await refusal(open(path))).toMatchObject(problem);
  });

  test('model.json cannot send the page outside the folder that was typed', async () => {
    const model = JSON.parse(Buffer.from(good['model.json']).toString());
    model.weightsManifest[0].paths = [at('/good/weights.bin').href];
    served['/wandering/model.json'] = json(model);
    asked.length = 0;
    await open('/wandering/');
    expect(asked).toEqual(['/wandering/model.json', '/wandering/metadata.json', '/wandering/weights.bin']);
  });

  test('cancelling ends a download that hangs', async () => {
    const user = new AbortController();
    server.once('request', () => user.abort());
    await expect(open('/silent/', user.signal)).rejects.toThrow();
  });
});
