import type { Page } from '@playwright/test';

export interface Scenario {
  name: string;
  /** The share of a 60 Hz frame that script may take, unthrottled. */
  scriptShare?: number;
  /** Leaves the page running in real time at the moment to measure. `window.frameClock` is installed. */
  reach(page: Page, origin: string): Promise<void>;
  /** Called after the measurement: throws if the game did not last through it, and may return a note. */
  check?(page: Page): Promise<string | undefined>;
}
