import { defineConfig } from '@playwright/test';
import { findChromium, QUIET_FLAGS } from './tests/e2e/support/chromium.ts';

const port = process.env.E2E_PORT ?? '8137';

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '**/*.spec.ts',
  // The camera tests play in real time, and need the processor to themselves.
  workers: 1,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    baseURL: `http://localhost:${port}`,
    locale: 'en-US',
    serviceWorkers: 'block',
    launchOptions: { executablePath: findChromium(), args: QUIET_FLAGS },
  },
  webServer: {
    command: `npm start -- --port ${port} --log-level warn`,
    url: `http://localhost:${port}/healthz`,
    reuseExistingServer: process.env.E2E_PORT !== undefined,
    timeout: 300_000,
  },
});
