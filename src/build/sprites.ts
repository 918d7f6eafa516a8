import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

const PREFIX = 'sprite:';

interface IconSet {
  width: number;
  height: number;
  icons: Record<string, { body: string } | undefined>;
}

function readIconSet(): IconSet {
  const path = createRequire(import.meta.url).resolve('@iconify-json/fluent-emoji-flat/icons.json');
  return JSON.parse(readFileSync(path, 'utf8')) as IconSet;
}

/** `import apple from 'sprite:red-apple'` gives one Fluent Emoji as an SVG address, for an image or a canvas. */
export function sprites(): Plugin {
  let set: IconSet | undefined;
  return {
    name: 'catch-arcade:sprites',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return null;
      set ??= readIconSet();
      const name = id.slice(PREFIX.length + 1);
      const icon = set.icons[name];
      if (!icon) return this.error(`Fluent Emoji has no sprite named "${name}".`);
      const size = `width="${set.width}" height="${set.height}" viewBox="0 0 ${set.width} ${set.height}"`;
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${icon.body}</svg>`;
      const address = `data:image/svg+xml,${svg.replaceAll('"', "'").replace(/[%#<>]/g, encodeURIComponent)}`;
      return `export default ${JSON.stringify(address)};`;
    },
  };
}
