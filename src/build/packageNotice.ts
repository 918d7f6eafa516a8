import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

interface PackageFacts {
  name: string;
  version: string;
  license?: string;
  author?: string | { name: string };
}

export interface PackageNotice {
  title: string;
  text: string;
  /** Licences that the package names but has no copy of. */
  missingTexts: string[];
}

const LICENCE_FILE = /^(licen[cs]e|copying|notice)(?!.*\.[cm]?[jt]s$)/i;
const COPYRIGHT_LINE = /Copyright (?:\([cC]\) |© )?\d{4}[^\r\n*]{0,120}/g;

function licenceFiles(folder: string): string[] {
  return [folder, join(folder, 'dist')]
    .filter((place) => existsSync(place))
    .flatMap((place) => readdirSync(place, { withFileTypes: true }).map((entry) => ({ place, entry })))
    .filter(({ entry }) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map(({ place, entry }) => join(place, entry.name));
}

/** `sources` are the package's files that we ship. Without a licence file, their headers name the owners. */
export function packageNotice(folder: string, sources: readonly string[]): PackageNotice {
  const facts = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as PackageFacts;
  const { name, version, license = 'no licence named', author } = facts;
  const title = `${name} ${version} (${license})`;
  const texts = licenceFiles(folder).map((path) => readFileSync(path, 'utf8').trim());
  if (texts.length > 0) return { title, text: texts.join('\n\n'), missingTexts: [] };

  const owners = new Set(
    sources
      .filter((path) => /\.[cm]?js$/.test(path) && existsSync(path))
      .flatMap((path) => readFileSync(path, 'utf8').match(COPYRIGHT_LINE) ?? []),
  );
  if (author) owners.add(`By ${typeof author === 'string' ? author : author.name}.`);
  const text = [...[...owners].sort(), 'The text of its licence is at the end of this file.'].join('\n');
  return { title, text, missingTexts: license.replace(/[()]/g, '').split(/ (?:AND|OR) /) };
}
