import { API_PATH } from '../protocol';

export const ENTRY_PATH = '/games/catchmind';

/** The root of a server's site, however its address was written. Without one, it is `pageRoot`. */
function serverRoot(written: string | undefined, pageRoot: string): string {
  const named = written?.trim().replace(/^ws(s?):\/\//i, 'http$1://');
  if (!named) return pageRoot;
  const address = /^https?:\/\//i.test(named) ? named : `${new URL(pageRoot).protocol}//${named}`;
  return address.replace(/\/*$/, '/');
}

function siteRoot(origin: string): string {
  return new URL(import.meta.env.BASE_URL, origin).href;
}

export function isServerElsewhere(): boolean {
  return Boolean(import.meta.env.VITE_CATCHMIND_SERVER?.trim());
}

export function apiAddress(): string {
  return serverRoot(import.meta.env.VITE_CATCHMIND_SERVER, siteRoot(location.origin)) + API_PATH;
}

/** The API of one process of a cluster, from the `host[:port][/path]` on its ticket. */
export function processApiAddress(address: string): string {
  return serverRoot(address, apiAddress()) + API_PATH;
}

export function isLoopback(address: string): boolean {
  return /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(address).hostname);
}

/** A link for others. Nobody else can open `localhost`, so there the server's address on the network stands in. */
export function inviteLink(code: string, inviteOrigin: string | null): string {
  const origin =
    inviteOrigin && isLoopback(location.origin) && !isServerElsewhere() ? inviteOrigin : location.origin;
  return `${siteRoot(origin)}${ENTRY_PATH.slice(1)}/${code}`;
}
