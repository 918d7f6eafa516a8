import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { contentPolicy, sourcesOfServer } from '../server/contentPolicy.ts';
import type { SiteSettings } from '../server/site.ts';

/**
 * Lets any static host serve dist/: the content security policy goes into the HTML, and 404.html answers deep links.
 */
export function staticHosting(settings: SiteSettings): Plugin {
  const policy = contentPolicy(sourcesOfServer(settings.catchmindServer));
  return {
    name: 'catch-arcade:static-hosting',
    apply: 'build',
    transformIndexHtml: (html) =>
      html.replace(
        /<meta charset[^>]*>/,
        (charset) => `${charset}\n    <meta http-equiv="Content-Security-Policy" content="${policy}" />`,
      ),
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'site.json', source: JSON.stringify(settings) });
    },
    writeBundle: ({ dir = '' }) => copyFileSync(join(dir, 'index.html'), join(dir, '404.html')),
  };
}
