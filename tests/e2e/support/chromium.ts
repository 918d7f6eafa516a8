import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The browser named by CHROMIUM, or the first one on the PATH. */
export function findChromium(): string {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const found = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!found) throw new Error('No Chromium on the PATH. Install it, or set CHROMIUM to its program.');
  return found;
}

/** Keeps the browser itself off the network. */
export const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];
