import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';

/** Starts a server's command and waits until it has printed its address. */
export async function startServer(command: string, args: string[], options: SpawnOptions = {}) {
  // Playwright forces colour on. Where NO_COLOR is set too, Node would warn of the clash in the server's log.
  const { FORCE_COLOR, ...env } = options.env ?? process.env;
  const child = spawn(command, args, { ...options, env, stdio: ['ignore', 'pipe', 'pipe'] });
  const output = { stdout: '', stderr: '' };
  const exited = once(child, 'close').then(([code]) => code as number | null);
  child.stderr.on('data', (data) => (output.stderr += data));
  const address = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', (data) => {
      const found = /running at (\S+)\n/.exec((output.stdout += data));
      if (found) resolve(found[1]!);
    });
    exited.then((code) => reject(new Error(`The server ended with ${code}: ${output.stderr}`)), reject);
  });
  return {
    address,
    output,
    exited,
    signal: (signal: NodeJS.Signals) => child.kill(signal),
    stop() {
      child.kill('SIGINT');
      return exited;
    },
  };
}
