import { expect, test } from 'vitest';
import { findAddresses, welcomeText, type Interfaces } from '../../src/server/addresses';

const v4 = (address: string, internal = false) => ({ address, family: 'IPv4' as const, internal });
const LAPTOP: Interfaces = {
  lo: [v4('127.0.0.1', true)],
  docker0: [v4('172.17.0.1')],
  eth0: [v4('169.254.3.3')],
  wlan0: [{ address: 'fe80::1', family: 'IPv6', internal: false }, v4('192.168.0.7')],
};

test('on loopback there is no address for friends', () => {
  const addresses = findAddresses('127.0.0.1', 8080, null, LAPTOP);
  expect(welcomeText(addresses, '/')).toBe('Catch Arcade is running at http://localhost:8080');
  expect(findAddresses('::1', 80, null, LAPTOP)).toEqual({ local: 'http://[::1]:80', network: [] });
});

test("on every interface, the real network's address comes before a container's", () => {
  expect(findAddresses('0.0.0.0', 8080, null, LAPTOP)).toMatchObject({
    local: 'http://localhost:8080',
    network: ['http://192.168.0.7:8080', 'http://172.17.0.1:8080'],
  });
});

test('on one address, that is the one to share', () => {
  expect(findAddresses('10.1.2.3', 8443, ['10.1.2.3'], LAPTOP).network).toEqual(['https://10.1.2.3:8443']);
});

const welcome = (certified: string[] | null, interfaces = LAPTOP) =>
  welcomeText(findAddresses('0.0.0.0', 8080, certified, interfaces), '/arcade/')
    .split('\n')
    .slice(1);

test('on plain http friends are given the sub-path, and warned about cameras', () => {
  expect(welcome(null)[0]).toBe('Friends on your network can open http://192.168.0.7:8080/arcade/');
  expect(welcome(null).at(-1)).toContain('cameras need https');
});

test('on https friends are given only what the certificate names', () => {
  expect(welcome(['localhost', '192.168.0.7', '10.9.9.9', '*.example', 'play.example'])).toEqual([
    'Friends on your network can open https://192.168.0.7:8080/arcade/',
    'Friends on your network can open https://play.example:8080/arcade/',
  ]);
});

test('a certificate made for an address that the computer no longer has is pointed out', () => {
  expect(welcome(['localhost', '192.168.0.99']).at(-1)).toContain('does not name 192.168.0.7');
});

test('a computer on no network says so', () => {
  expect(welcome(null, { lo: LAPTOP.lo })).toEqual(['This computer seems to be on no network.']);
});
