/** A page this young that came from a reload has just tried one. */
const JUST_RELOADED_MS = 10_000;

function entryOf(page: Document): string | null | undefined {
  return page.querySelector('script[type="module"][src*="/assets/"]')?.getAttribute('src');
}

/** Whether the site now serves another release than the one in this tab. */
export async function isOutdated(): Promise<boolean> {
  const running = entryOf(document);
  if (!running) return false;
  try {
    const response = await fetch(import.meta.env.BASE_URL, { cache: 'no-cache' });
    const served = entryOf(new DOMParser().parseFromString(await response.text(), 'text/html'));
    return Boolean(served) && served !== running;
  } catch {
    return false;
  }
}

/** For a page whose code could not be loaded: a new release may have taken its files away. */
export async function reloadIfOutdated(): Promise<void> {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (arrival?.type === 'reload' && performance.now() < JUST_RELOADED_MS) return;
  if (await isOutdated()) location.reload();
}
