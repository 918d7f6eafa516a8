import { FLAGS } from './options.ts';

export function helpText(): string {
  const rows = Object.entries(FLAGS).map(([name, { placeholder, variable, help, fallback }]) => {
    const usual = fallback === undefined || Array.isArray(fallback) ? '' : ` (default ${fallback})`;
    return `  ${`--${name} ${placeholder}`.padEnd(32)}or ${variable}\n      ${help}${usual}`;
  });
  return [
    'Usage: catch-arcade [flags]',
    '',
    'Serves Catch Arcade and its Catchmind rooms. A flag wins over its environment variable.',
    '',
    ...rows,
    '  --help, --version',
  ].join('\n');
}
