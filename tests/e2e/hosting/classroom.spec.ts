import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { chromium, expect, test, type Browser } from '@playwright/test';
import { findAddresses } from '../../../src/server/addresses.ts';
import { readCredentials } from '../../../src/server/tls.ts';
import { startServer } from '../../support/serverProcess.ts';
import { fakeCamera } from '../support/camera.ts';
import { findChromium, QUIET_FLAGS } from '../support/chromium.ts';

/** This machine's own address on its network; where it has none, a name that only the test's browser knows. */
const [ownOrigin = 'http://teacher.test'] = findAddresses('0.0.0.0', 80, null, networkInterfaces()).network;
const TEACHER = new URL(ownOrigin).hostname;

function launch(home: string) {
  return chromium.launch({
    executablePath: findChromium(),
    args: [...QUIET_FLAGS, '--no-proxy-server', '--host-resolver-rules=MAP teacher.test 127.0.0.1'],
    env: { ...process.env, HOME: home },
  });
}

/** The steps of docs/hosting.md, with a certificate authority that only a browser started in `home` trusts. */
function makeCertificate(home: string) {
  const store = join(home, '.pki/nssdb');
  mkdirSync(store, { recursive: true });
  const run = (program: string, args: string) =>
    execFileSync(program, args.split(' '), {
      cwd: home,
      env: { ...process.env, CAROOT: home },
      stdio: 'pipe',
    });
  run('mkcert', `-cert-file class.pem -key-file class-key.pem localhost ${TEACHER}`);
  run('certutil', '-d sql:.pki/nssdb -N --empty-password');
  run('certutil', '-d sql:.pki/nssdb -A -t C,, -n classroom -i rootCA.pem');
  return ['--cert', join(home, 'class.pem'), '--key', join(home, 'class-key.pem')];
}

/** The teacher makes a room at localhost, and a pupil joins by the invitation that it shows. */
async function expectInvitationWorks(browser: Browser, local: string, shared: string) {
  const [teacher, pupil] = [await browser.newPage(), await browser.newPage()];
  await teacher.goto(`${local}/games/catchmind`);
  await teacher.getByTestId('nickname').fill('Teacher');
  await teacher.getByTestId('create-room').click();
  await expect(teacher).toHaveURL(/catchmind\/\w+$/);
  const invitation = shared + new URL(teacher.url()).pathname;
  await expect(teacher.getByTestId('invite-link')).toHaveValue(invitation);
  await pupil.goto(invitation);
  await pupil.getByTestId('nickname').fill('Joon');
  await pupil.getByTestId('join-room').click();
  await expect(teacher.getByText('Joon').first()).toBeVisible();
  await Promise.all([teacher.close(), pupil.close()]);
}

test('with a certificate from mkcert, a class gets camera play and Catchmind at one address', async () => {
  const home = test.info().outputPath();
  const flags = ['--host', '0.0.0.0', '--port', '0', ...makeCertificate(home)];
  const server = await startServer(process.execPath, ['dist-server/cli.js', ...flags]);
  const browser = await launch(home);
  try {
    const shared = server.address.replace('localhost', TEACHER);
    expect(server.output.stdout).toContain(`can open ${shared}\n`);
    await expectInvitationWorks(browser, server.address, shared);

    const page = await browser.newPage();
    const camera = await fakeCamera(page, { person: 3 });
    // As typed, without https://.
    await page.goto(`${shared.replace('https', 'http')}/games/catch-zone?input=camera`);
    expect(await page.evaluate(() => [location.origin, isSecureContext])).toEqual([shared, true]);
    await expect(page.getByTestId('camera')).toHaveAttribute('data-status', 'tracking', { timeout: 60_000 });
    await camera.show({ person: 3, yaw: 45 });
    await expect(page.getByTestId('basket')).toHaveAttribute('data-zone', 'right');
  } finally {
    await browser.close();
    await server.stop();
  }
});

test('swapped files, or the key of another certificate, are named as such', () => {
  const home = test.info().outputPath();
  const [, cert = '', , key = ''] = makeCertificate(home);
  expect(() => readCredentials(key, cert)).toThrow('class-key.pem is not a certificate');
  expect(() => readCredentials(cert, join(home, 'rootCA-key.pem'))).toThrow(
    'rootCA-key.pem is not the key of',
  );
});

test('with --host 0.0.0.0 on plain http, invitations carry the printed address and work there', async ({
  browser,
}) => {
  test.skip(TEACHER === 'teacher.test', 'This machine is on no network.');
  const server = await startServer(process.execPath, [
    'dist-server/cli.js',
    '--host',
    '0.0.0.0',
    '--port',
    '0',
  ]);
  try {
    const shared = server.address.replace('localhost', TEACHER);
    expect(server.output.stdout).toContain(`can open ${shared}\n`);
    await expectInvitationWorks(browser, server.address, shared);
  } finally {
    await server.stop();
  }
});
