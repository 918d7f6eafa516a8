import { fingerprint, isBuiltFrom, stamp } from './fingerprint.ts';
import { readSettings } from './settings.ts';

/** Builds dist/ and dist-server/, unless they already match the current sources and settings. */
async function buildIfNeeded(): Promise<void> {
  if (!isBuiltFrom('dist', fingerprint('.', readSettings(process.env)))) {
    // Logs to standard error, because `npm pack` prints its file name on standard output and scripts read it there.
    console.error('Building Catch Arcade…');
    const { build } = await import('vite');
    await build({ logLevel: 'warn' });
  }
  if (!isBuiltFrom('dist-server', fingerprint('.', null))) {
    const { build } = await import('vite');
    await build({
      configFile: false,
      publicDir: false,
      logLevel: 'warn',
      plugins: [stamp(null)],
      build: { ssr: 'src/server/cli.ts', outDir: 'dist-server', target: 'node20' },
    });
  }
}

try {
  await buildIfNeeded();
} catch (error) {
  console.error(`catch-arcade: ${error instanceof Error ? error.message : error}`);
  process.exit(1);
}
