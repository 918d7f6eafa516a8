import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { Builder } from 'selenium-webdriver';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { findProgram } from '../support/findProgram.ts';

/** Firefox stays off the network, as Chromium does. */
const QUIET_PREFERENCES = {
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disablePrefetch': true,
  'network.trr.mode': 5,
  'dom.push.connection.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'browser.region.network.url': '',
  'app.normandy.enabled': false,
  'intl.accept_languages': 'en-US',
};

function findMiniBrowser() {
  if (!existsSync('/usr/lib')) return undefined;
  return readdirSync('/usr/lib')
    .flatMap((folder) =>
      ['4.1', '4.0'].map((api) => join('/usr/lib', folder, `webkit2gtk-${api}/MiniBrowser`)),
    )
    .find((path) => existsSync(path));
}

/** Each gives the driver's command and the browser's capabilities, or null if it is not installed. */
export const ENGINES = {
  Firefox(port: number) {
    const [driver, binary] = [findProgram('geckodriver'), findProgram('firefox-esr', 'firefox')];
    if (!driver || !binary) return null;
    const options = { binary, args: ['-headless'], prefs: QUIET_PREFERENCES };
    return {
      command: [driver, '--port', String(port), '--websocket-port', '0'],
      capabilities: { browserName: 'firefox', 'moz:firefoxOptions': options },
    };
  },
  WebKit(port: number) {
    const [driver, xvfb, binary] = [
      findProgram('WebKitWebDriver'),
      findProgram('xvfb-run'),
      findMiniBrowser(),
    ];
    if (!driver || !xvfb || !binary) return null;
    return {
      command: [xvfb, '--auto-servernum', '--server-args=-screen 0 1280x800x24', driver, `--port=${port}`],
      capabilities: {
        browserName: 'MiniBrowser',
        'webkitgtk:browserOptions': { binary, args: ['--automation'] },
      },
    };
  },
};

export type EngineName = keyof typeof ENGINES;

/** Starts a browser with an empty profile. Playwright cannot drive these builds, so WebDriver does. */
export async function launch(name: EngineName) {
  const port = await findFreePort('127.0.0.1');
  const engine = ENGINES[name](port);
  if (!engine) throw new Error(`${name} or its driver is not installed. See docs/testing.md.`);
  const [program, ...args] = engine.command;
  // With no graphics card WebKit would paint through Mesa's software driver, which crashes under its threads.
  const env = { ...process.env, WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1', WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
  // In a process group of its own, so that the display and the browser end with it.
  const child = spawn(program, args, { env, detached: true, stdio: 'ignore' });
  const exited = once(child, 'exit');
  const stop = () => (process.kill(-child.pid!, 'SIGTERM'), exited);
  try {
    const address = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${address}/status`)).toPass({ timeout: 60_000 });
    const driver = await new Builder().usingServer(address).withCapabilities(engine.capabilities).build();
    await driver.manage().setTimeouts({ script: 120_000, implicit: 30_000 });
    return { driver, close: () => driver.quit().finally(stop) };
  } catch (error) {
    await stop();
    throw error;
  }
}
