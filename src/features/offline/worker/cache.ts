import { filesFor, type OfflineFiles } from '../offlineFiles';
import { BASE, sitePathOf } from './scope';

/** Filled in by the build. */
declare const OFFLINE_FILES: OfflineFiles;
export const offlineFiles = OFFLINE_FILES;

/**
 * All releases share one cache, since their files differ by hash. Each base path has its own, as a host may have
 * several arcades.
 */
const CACHE = `catch-arcade:1:${BASE}`;
const PAGE = `index.html?${offlineFiles.version}`;
/** An empty entry that remembers, for later releases, that pages beyond the home page were used. */
const PAGES_USED = 'used/pages';

export async function find(name: string): Promise<Response | undefined> {
  return caches.match(BASE + name, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
}

export function findPage(): Promise<Response | undefined> {
  return find(PAGE);
}

async function put(name: string, response: Response): Promise<void> {
  await (await caches.open(CACHE)).put(BASE + name, response);
}

/** Refuses HTML, because some hosts and all captive portals answer a missing file with a page. */
export async function putFile(name: string, response: Response): Promise<void> {
  if (response.status !== 200 || response.headers.get('content-type')?.includes('text/html')) {
    throw new Error(`${name} is not there.`);
  }
  await put(name, response);
}

async function keepFile(name: string): Promise<void> {
  if (!(await find(name))) await putFile(name, await fetch(BASE + name, { priority: 'low' }));
}

async function keptNames(): Promise<string[]> {
  const requests = await (await caches.open(CACHE)).keys();
  return requests.flatMap(({ url }) => sitePathOf(url) ?? []);
}

/** Caches what it can and ignores failures. The page asks again when it is back online, and on its next visit. */
export async function keepUsed(pages: boolean, names: readonly string[]): Promise<void> {
  await Promise.allSettled([
    pages && put(PAGES_USED, new Response()),
    ...filesFor(offlineFiles, pages, names).map(keepFile),
  ]);
}

/** Caches this release's home page and its version of every file used before. On failure, the last release stays. */
export async function keepRelease(): Promise<void> {
  const page = await fetch(BASE, { cache: 'no-cache' });
  if (!(await page.clone().text()).includes(offlineFiles.entry))
    throw new Error('The page is of another release.');
  const kept = await keptNames();
  await Promise.all(
    [...offlineFiles.shell, ...filesFor(offlineFiles, kept.includes(PAGES_USED), kept)].map(keepFile),
  );
  await put(PAGE, page);
}

export async function dropOtherReleases(): Promise<void> {
  const current = new Set([
    PAGE,
    PAGES_USED,
    ...offlineFiles.shell,
    ...offlineFiles.pages,
    ...offlineFiles.singles,
  ]);
  const cache = await caches.open(CACHE);
  const stale = (await keptNames()).filter((name) => !current.has(name));
  await Promise.all(stale.map((name) => cache.delete(BASE + name, { ignoreVary: true })));
}
