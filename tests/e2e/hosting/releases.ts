import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { fingerprint, isBuiltFrom } from '../../../src/build/fingerprint.ts';
import { readSettings } from '../../../src/build/settings.ts';

export const BASE_PATH = '/arcade/';
/** A build must know this port, so it cannot be picked freely. */
export const CATCHMIND_PORT = Number(process.env.E2E_PORT ?? 8137) + 1;

async function built(folder: string, catchmindServer: string) {
  const env = { ...process.env, BASE_PATH, VITE_CATCHMIND_SERVER: catchmindServer };
  if (!isBuiltFrom(folder, fingerprint('.', readSettings(env)))) {
    await promisify(execFile)('npm', ['run', 'build', '--', '--outDir', folder], { env });
  }
  return folder;
}

/** The site as a teacher first publishes it: under a sub-path, with no Catchmind server. */
export const firstRelease = () => built('dist-pages', '');

/** The same site published again, now with a server. That renames its scripts, as any new release does. */
export const nextRelease = () => built('dist-pages-next', `http://localhost:${CATCHMIND_PORT}`);
