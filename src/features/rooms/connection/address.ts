import { API_PATH } from '../../../rooms/protocol';

/** The root URL of the configured server, however it was written. `pageRoot` if none is configured. */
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

/** The URL of the API. `process` is the `host[:port][/path]` on a ticket, which names one process of a cluster. */
export function apiAddress(process?: string): string {
  const root = serverRoot(import.meta.env.VITE_CATCHMIND_SERVER, siteRoot(location.origin));
  return serverRoot(process, root) + API_PATH;
}

export function isLoopback(address: string): boolean {
  return /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(address).hostname);
}

/** A link that other devices can open. On `localhost`, it uses the server's network address instead. */
export function linkForOthers(path: string, inviteOrigin: string | null): string {
  const origin =
    inviteOrigin && isLoopback(location.origin) && !isServerElsewhere() ? inviteOrigin : location.origin;
  return siteRoot(origin) + path.slice(1);
}
