import { execFileSync } from 'node:child_process';
import { startServer } from '../support/serverProcess.ts';

/** Builds the site if it is out of date, and serves it as `npm start` does, on a free port. */
export async function serveSite() {
  execFileSync('npm', ['run', '--silent', 'build:if-needed'], { stdio: ['ignore', 'ignore', 'inherit'] });
  const { address, stop } = await startServer(process.execPath, ['dist-server/cli.js', '--port', '0']);
  return { origin: address, stop };
}
