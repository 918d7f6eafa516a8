import { fileURLToPath } from 'node:url';
import { build, normalizePath, type Plugin } from 'vite';
import { planOf } from './offlinePlan.ts';

function offlineSource(name: string): string {
  return normalizePath(fileURLToPath(new URL(`../features/offline/${name}`, import.meta.url)));
}

/** Builds sw.js around the list of this build's files. */
export function serviceWorker(): Plugin {
  return {
    name: 'catch-arcade:service-worker',
    apply: 'build',
    async writeBundle({ dir }, bundle) {
      await build({
        configFile: false,
        publicDir: false,
        logLevel: 'warn',
        define: { PLAN: JSON.stringify(planOf(bundle)) },
        build: {
          outDir: dir,
          emptyOutDir: false,
          lib: {
            entry: offlineSource('worker/serviceWorker.ts'),
            formats: ['iife'],
            name: 'serviceWorker',
            fileName: () => 'sw.js',
          },
        },
      });
    },
  };
}

/** For workers' builds: makes each worker report its downloads, so that they too are kept for offline use. */
export function reportDownloads(): Plugin {
  return {
    name: 'catch-arcade:report-downloads',
    apply: 'build',
    transform(code, id) {
      if (!this.getModuleInfo(id)?.isEntry) return null;
      return { code: `import ${JSON.stringify(offlineSource('reportFromWorker.ts'))};${code}`, map: null };
    },
  };
}
