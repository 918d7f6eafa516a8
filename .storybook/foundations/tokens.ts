import source from '../../src/ui/tokens.css?raw';

/** Read from the style sheet itself, so that these pages cannot fall behind it. */
export const TOKENS = new Map(
  [...source.matchAll(/(--[\w-]+):\s*([^;]+);/g)].map(([, name = '', value = '']) => [name, value]),
);

export function tokensStartingWith(prefix: string): [name: string, value: string][] {
  return [...TOKENS].filter(([name]) => name.startsWith(prefix));
}
