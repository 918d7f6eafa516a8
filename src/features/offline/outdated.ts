/** A page that was reloaded this recently is not reloaded again, which prevents a loop. */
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

/** Call when a page's code fails to load. Reloads if a new release has replaced its files. */
export async function reloadIfOutdated(): Promise<void> {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (arrival?.type === 'reload' && performance.now() < JUST_RELOADED_MS) return;
  if (await isOutdated()) location.reload();
}
