import { afterEach, describe, expect, test, vi } from 'vitest';
import { apiAddress, linkForOthers } from '../../../src/features/rooms/connection/address';
import { httpServer } from '../../../src/features/rooms/connection/httpServer';
import { createServerClock } from '../../../src/features/rooms/connection/serverClock';
import { readTypedCode } from '../../../src/features/rooms/entry/typedCode';

function openAt(origin: string, base = '/', server = '') {
  vi.stubGlobal('location', { origin });
  vi.stubEnv('BASE_URL', base);
  vi.stubEnv('VITE_CATCHMIND_SERVER', server);
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
});

describe('addresses', () => {
  test('come from the page, behind https and under a sub-path', () => {
    openAt('https://school.test', '/arcade/');
    expect(apiAddress()).toBe('https://school.test/arcade/api/catchmind');
    expect(apiAddress('school.test/p1')).toBe('https://school.test/p1/api/catchmind');
    expect(linkForOthers('/games/catchmind/K7M3XP', 'http://192.168.0.5:8080')).toBe(
      'https://school.test/arcade/games/catchmind/K7M3XP',
    );
  });

  test.each(['https://rooms.test', ' https://rooms.test/ ', 'wss://rooms.test', 'rooms.test'])(
    'a build can name a server elsewhere as "%s"',
    (setting) => {
      openAt('https://pages.test', '/arcade/', setting);
      expect(apiAddress()).toBe('https://rooms.test/api/catchmind');
    },
  );

  test('an invitation made on localhost carries the address on the network', () => {
    openAt('http://localhost:8080');
    expect(linkForOthers('/games/catchmind/K7M3XP', 'http://192.168.0.5:8080')).toBe(
      'http://192.168.0.5:8080/games/catchmind/K7M3XP',
    );
  });
});

describe('the API', () => {
  test.each([
    ['the site’s own page', new Response('<!doctype html>'), 'no-server'],
    ['another service’s JSON', Response.json({ hello: 1 }), 'no-server'],
    ['a proxy’s error', new Response('Bad gateway', { status: 502 }), 'unreachable'],
    ['another release', Response.json({ service: 'catchmind', protocol: 99 }), 'wrong-version'],
  ])('tells %s from a server', async (_what, response, failure) => {
    openAt('https://school.test');
    vi.stubGlobal('fetch', async () => response);
    expect(await httpServer.info()).toEqual({ ok: false, failure });
  });

  test('asks the room’s own process for a held seat, and the others if it is dead', async () => {
    openAt('https://school.test');
    const fetch = vi
      .fn()
      .mockRejectedValueOnce(new TypeError())
      .mockResolvedValue(Response.json({ error: 'room-not-found' }, { status: 404 }));
    vi.stubGlobal('fetch', fetch);
    const seat = {
      game: 'catchmind',
      code: 'K7M3XP',
      nickname: 'Ann',
      token: 't',
      address: 'p1.test',
      mutedIds: [],
    };
    expect(await httpServer.join('catchmind', 'K7M3XP', 'Ann', seat)).toEqual({
      ok: false,
      failure: 'room-not-found',
    });
    expect(fetch.mock.calls.map(([address]) => new URL(address).host)).toEqual(['p1.test', 'school.test']);
  });
});

test.each([
  ' k7m-3xp ',
  'https://school.test/games/catchmind/K7M3XP/play?lang=ko',
  'school.test/games/catch-zone/race/k7m3xp',
  'ㅏ7ㅡ3테',
])('"%s" is a room code', (typed) => {
  expect(readTypedCode(typed)).toBe('K7M3XP');
});

test.each(['', 'K7M3X', 'K0M3XP', '안녕하세요'])('"%s" is not a room code', (typed) => {
  expect(readTypedCode(typed)).toBeNull();
});

test('the server’s time is estimated from the quickest round trip, until the device has slept', () => {
  let local = 1000;
  const clock = createServerClock(() => local);
  clock.hear(50_000, 980);
  expect(clock.now()).toBe(50_010);
  local = 3000;
  clock.hear(51_300, 2200);
  expect(clock.now()).toBe(52_010);
  clock.hear(90_000, 2900);
  expect(clock.now()).toBe(90_050);
});

test('a welcome that was long on its way does not set the clock back', () => {
  const clock = createServerClock(() => 1000);
  clock.hear(50_000, 980);
  clock.hear(30_000);
  expect(clock.now()).toBe(50_010);
});
