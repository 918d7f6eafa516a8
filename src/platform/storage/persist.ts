let asked = false;

/**
 * Asks the browser not to drop our storage when its disk runs short. Firefox puts the question to the user, so it
 * is asked once a tab, and only when there is something to lose.
 */
export function askToPersist(): void {
  if (asked) return;
  asked = true;
  // Pages on plain http have no `navigator.storage`. A refusal changes nothing.
  globalThis.navigator?.storage?.persist?.().catch(() => undefined);
}
