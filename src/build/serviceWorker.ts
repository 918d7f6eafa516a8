import { fileURLToPath } from 'node:url';
import { build, normalizePath, type Plugin } from 'vite';
import { listOfflineFiles } from './listOfflineFiles.ts';

type WorkerImports = Record<string, string[]>;

function offlineSource(name: string): string {
  return normalizePath(fileURLToPath(new URL(`../features/offline/${name}`, import.meta.url)));
}

/** Builds sw.js around the list of this build's files. */
function forSite(workerImports: WorkerImports): Plugin {
  return {
    name: 'catch-arcade:service-worker',
    apply: 'build',
    async writeBundle({ dir }, bundle) {
      await build({
        configFile: false,
        publicDir: false,
        logLevel: 'warn',
        define: { OFFLINE_FILES: JSON.stringify(listOfflineFiles(bundle, workerImports)) },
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

/** Makes each worker report its downloads, so that they too are kept for offline use. */
function forWorkers(workerImports: WorkerImports): Plugin {
  return {
    name: 'catch-arcade:report-downloads',
    apply: 'build',
    transform(code, id) {
      if (!this.getModuleInfo(id)?.isEntry) return null;
      return { code: `import ${JSON.stringify(offlineSource('reportFromWorker.ts'))};${code}`, map: null };
    },
    generateBundle(_options, bundle) {
      for (const output of Object.values(bundle)) {
        if (output.type === 'chunk') workerImports[output.fileName] = output.imports;
      }
    },
  };
}

export function serviceWorker(): { forSite: Plugin; forWorkers: Plugin } {
  const workerImports: WorkerImports = {};
  return { forSite: forSite(workerImports), forWorkers: forWorkers(workerImports) };
}
