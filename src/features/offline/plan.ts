/** Code that is kept all together once any of it is needed, so that no screen is missing offline. */
export const GROUPS = ['pages', 'recognisers'] as const;
export type Group = (typeof GROUPS)[number];

/** The files of one build, by when they are kept. Names are paths below the site's base. */
export interface Plan extends Record<Group, readonly string[]> {
  version: string;
  entry: string;
  /** What the home page loads, kept at once. */
  shell: readonly string[];
  /** Models, wasm and fonts, each kept when first used. */
  singles: readonly string[];
}

/** What a page tells the service worker. A page may be of an older or newer release, so only add to this. */
export interface Usage {
  groups: readonly string[];
  urls: readonly string[];
}

/** On this channel a recogniser's worker tells its page what it has downloaded. */
export const WORKER_CHANNEL = 'catch-arcade:downloads';

/** `assets/facemesh-B3x_k9Qa.bin` and its successor in the next build are both `assets/facemesh.bin`. */
function withoutHash(name: string): string {
  return name.replace(/-[\w-]{8}(\.\w+)$/, '$1');
}

/** The files of this build that stand for what was used, in this build or in any other. */
export function filesFor(plan: Plan, groups: readonly string[], names: readonly string[]): string[] {
  const used = new Set(names.map(withoutHash));
  return [
    ...GROUPS.filter((group) => groups.includes(group)).flatMap((group) => plan[group]),
    ...plan.singles.filter((name) => used.has(withoutHash(name))),
  ];
}
