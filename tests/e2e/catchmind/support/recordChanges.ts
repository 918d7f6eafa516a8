import type { Page } from '@playwright/test';

export interface RecordedChange {
  text: string;
  data: Record<string, string>;
  style: Record<string, string>;
  top: number;
  /** The device's clock. */
  at: number;
}

/**
 * Notes, inside the page, each change of the elements that match. What shows for only seconds is then checked
 * afterwards, however slow the machine. `styles` are CSS properties to note too.
 */
export async function recordChanges(page: Page, selector: string, styles: string[] = []) {
  const changes = await page.evaluateHandle(
    (wanted) => {
      const taken: RecordedChange[] = [];
      const last = new WeakMap<Element, string>();
      const look = () => {
        for (const element of document.querySelectorAll<HTMLElement>(wanted.selector)) {
          const computed = getComputedStyle(element);
          const still = {
            text: element.textContent,
            data: { ...element.dataset } as RecordedChange['data'],
            style: Object.fromEntries(wanted.styles.map((name) => [name, computed.getPropertyValue(name)])),
            top: Math.round(element.getBoundingClientRect().top),
          };
          if (last.get(element) !== JSON.stringify(still)) taken.push({ ...still, at: Date.now() });
          last.set(element, JSON.stringify(still));
        }
      };
      new MutationObserver(look).observe(document, {
        subtree: true,
        childList: true,
        attributes: true,
        characterData: true,
      });
      look();
      return taken;
    },
    { selector, styles },
  );
  return () => changes.jsonValue();
}

/** Everything that a page is sent from now on, over sockets and by the rooms' API, as text. */
export function wiretap(page: Page) {
  const heard: string[] = [];
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => heard.push(payload.toString())),
  );
  page.on('response', async (response) => {
    if (response.url().includes('/api/')) heard.push(await response.text().catch(() => ''));
  });
  return heard;
}
