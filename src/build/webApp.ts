import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import type { Plugin } from 'vite';

/** --color-sun and --color-cream. The icon's own background is the first. */
const COLORS = { theme: '#ffc53d', background: '#fff7e8' };
/** The share of a maskable icon's width that no system's mask cuts into. */
const SAFE_ZONE = 0.8;

const ICONS = [
  { src: 'icon-192.png', pixels: 192, purpose: 'any' },
  { src: 'icon-512.png', pixels: 512, purpose: 'any' },
  { src: 'icon-maskable.png', pixels: 512, purpose: 'maskable' },
];

/** Addresses are relative to the manifest, so they hold under any sub-path. */
const MANIFEST = {
  name: 'Catch Arcade',
  short_name: 'Catch Arcade',
  description: 'A browser arcade you play with your head. No account, no upload.',
  start_url: './',
  scope: './',
  display: 'standalone',
  theme_color: COLORS.theme,
  background_color: COLORS.background,
  categories: ['games', 'education'],
  icons: ICONS.map(({ src, pixels, purpose }) => ({
    src,
    sizes: `${pixels}x${pixels}`,
    type: 'image/png',
    purpose,
  })),
};

function maskable(svg: string): string {
  const inset = `translate(${(1 - SAFE_ZONE) * 50} ${(1 - SAFE_ZONE) * 50}) scale(${SAFE_ZONE})`;
  const ground = `<rect width="100" height="100" fill="${COLORS.theme}"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${ground}<g transform="${inset}">${svg}</g></svg>`;
}

let rendererReady: Promise<void> | undefined;

/** Makes the site installable: a web app manifest, and icons drawn from public/icon.svg. */
export function webApp(): Plugin {
  let base = '/';
  let iconPath = '';
  return {
    name: 'catch-arcade:web-app',
    apply: 'build',
    configResolved(config) {
      base = config.base;
      iconPath = join(config.publicDir, 'icon.svg');
    },
    transformIndexHtml: () => [
      { tag: 'link', attrs: { rel: 'manifest', href: `${base}manifest.webmanifest` }, injectTo: 'head' },
      { tag: 'link', attrs: { rel: 'apple-touch-icon', href: `${base}icon-maskable.png` }, injectTo: 'head' },
    ],
    async generateBundle() {
      const renderer = createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm');
      await (rendererReady ??= initWasm(readFileSync(renderer)));
      const svg = readFileSync(iconPath, 'utf8');
      for (const { src, pixels, purpose } of ICONS) {
        const drawing = new Resvg(purpose === 'maskable' ? maskable(svg) : svg, {
          fitTo: { mode: 'width', value: pixels },
        });
        this.emitFile({ type: 'asset', fileName: src, source: drawing.render().asPng() });
      }
      this.emitFile({ type: 'asset', fileName: 'manifest.webmanifest', source: JSON.stringify(MANIFEST) });
    },
  };
}
