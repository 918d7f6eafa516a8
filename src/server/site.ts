import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { lookup } from 'mrmime';

/** Written by the build, as site.json. */
export interface SiteSettings {
  /** Begins and ends with a slash. */
  basePath: string;
  catchmindServer: string | null;
}

export interface SiteFile {
  body: Buffer;
  type: string;
  etag: string;
}

export interface Site extends SiteSettings {
  /** By path below the base, without a leading slash. */
  files: ReadonlyMap<string, SiteFile>;
}

/**
 * The policy tag for static hosts. It is removed, because our header also allows the cluster's other processes and both
 * would apply.
 */
const POLICY_TAG = /<meta http-equiv="Content-Security-Policy"[^>]*>/;

function readFile(folder: string, name: string): SiteFile {
  const type = lookup(name) ?? 'application/octet-stream';
  const stored = readFileSync(join(folder, name));
  const body = type === 'text/html' ? Buffer.from(stored.toString().replace(POLICY_TAG, '')) : stored;
  return {
    body,
    type: type.startsWith('text/') ? `${type}; charset=utf-8` : type,
    etag: `W/"${createHash('sha1').update(body).digest('base64url')}"`,
  };
}

/** Reads the whole built site into memory, so no request touches the disk and a rebuild cannot disturb one. */
export function loadSite(folder: string): Site {
  const settingsPath = join(folder, 'site.json');
  if (!existsSync(settingsPath)) throw new Error(`There is no built site in ${folder}. Run npm run build.`);
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    statSync(join(folder, name)).isFile(),
  );
  return {
    ...(JSON.parse(readFileSync(settingsPath, 'utf8')) as SiteSettings),
    files: new Map(names.map((name) => [name.replaceAll(sep, '/'), readFile(folder, name)])),
  };
}

/** Takes `arcade`, `/arcade` or `/arcade/` alike. */
export function readBasePath(text = ''): string {
  const parts = text.split('/').filter(Boolean);
  if (parts.some((part) => !/^[\w~-][\w.~-]*$/.test(part))) {
    throw new Error(`BASE_PATH needs a path such as /arcade/, not "${text}".`);
  }
  return `/${parts.map((part) => `${part}/`).join('')}`;
}
