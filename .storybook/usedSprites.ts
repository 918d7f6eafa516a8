import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const ID = 'virtual:used-sprites';

/** A module of every sprite that the product imports, by name, for the gallery. */
export function usedSprites(): Plugin {
  return {
    name: 'catch-arcade:used-sprites',
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    load(id) {
      if (id !== `\0${ID}`) return null;
      const source = readdirSync('src', { recursive: true, encoding: 'utf8' })
        .filter((path) => /(?<!\.stories)\.tsx?$/.test(path))
        .map((path) => readFileSync(`src/${path}`, 'utf8'))
        .join('\n');
      const names = [...new Set(source.match(/(?<=^import \w+ from 'sprite:)[\w/-]+/gm))].sort();
      const imports = names.map((name, index) => `import sprite${index} from 'sprite:${name}';`);
      const entries = names.map((name, index) => `'${name}': sprite${index}`);
      return `${imports.join('\n')}\nexport default { ${entries.join()} };`;
    },
  };
}
