import { expect, type Page } from '@playwright/test';

export function expectPhase(page: Page, phase: string, timeout?: number) {
  return expect(page.getByTestId('game')).toHaveAttribute('data-phase', phase, { timeout });
}

export async function valueOf(page: Page, testId: string, nth = 0) {
  return Number(await page.getByTestId(testId).nth(nth).getAttribute('data-value'));
}
