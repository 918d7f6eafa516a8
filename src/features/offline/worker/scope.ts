interface LastingEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}

export interface FetchEvent extends LastingEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

interface Events {
  install: LastingEvent;
  activate: LastingEvent;
  fetch: FetchEvent;
  message: LastingEvent & { data: unknown };
}

/** What we use of a service worker's globals. TypeScript's own description cannot be loaded beside the DOM's. */
interface Scope {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<readonly { url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void): void;
}

export const scope = self as unknown as Scope;

/** The site's address, ending in a slash. */
export const BASE = scope.registration.scope;

/** The path below the site's base, or null for anything else. */
export function sitePathOf(url: string): string | null {
  return url.startsWith(BASE) ? url.slice(BASE.length) : null;
}
