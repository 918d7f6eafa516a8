import { execFileSync, spawn } from 'node:child_process';

/** Builds the site if it is out of date, and serves it as `npm start` does, on a free port. */
export async function serveSite() {
  execFileSync('npm', ['run', '--silent', 'build:if-needed'], { stdio: ['ignore', 'ignore', 'inherit'] });
  const server = spawn(process.execPath, ['dist-server/cli.js', '--port', '0', '--log-level', 'warn'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const origin = await new Promise<string>((resolve, reject) => {
    server.stdout.on('data', (chunk) => {
      const address = /http:\/\/localhost:\d+/.exec(String(chunk));
      if (address) resolve(address[0]);
    });
    server.on('exit', () => reject(new Error('The server did not start.')));
  });
  return { origin, stop: () => server.kill() };
}
