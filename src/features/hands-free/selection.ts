import { create } from 'zustand';
import { usePoseStore } from '../../pose/poseStore';

/*
 * Markup takes part through attributes:
 *   data-head          can be chosen and pressed
 *   data-head-default  is chosen first
 *   data-head-menu     keeps the choice inside it; the last one in the page wins
 *   data-head-off      nothing inside it can be chosen
 *   data-hands-only    is skipped by the head: it would turn the camera off
 */

export const useSelection = create<{ element: HTMLElement | null }>(() => ({ element: null }));

function choices(): HTMLElement[] {
  const byHead = usePoseStore.getState().status !== 'off';
  const dialogs = document.querySelectorAll('dialog[open]');
  const scope =
    [...(dialogs.length ? dialogs : document.querySelectorAll('[data-head-menu]'))].at(-1) ?? document;
  return [...scope.querySelectorAll<HTMLElement>('[data-head]')].filter(
    (element) =>
      !element.closest('[data-head-off], [inert]') &&
      !(byHead && element.hasAttribute('data-hands-only')) &&
      !element.matches(':disabled') &&
      !element.querySelector(':disabled') &&
      element.getClientRects().length > 0,
  );
}

function firstChoice(all: HTMLElement[]): HTMLElement | undefined {
  return all.find((element) => element.hasAttribute('data-head-default')) ?? all[0];
}

export function select(element: HTMLElement | null): void {
  const before = useSelection.getState().element;
  if (before === element) return;
  before?.removeAttribute('data-head-selected');
  element?.setAttribute('data-head-selected', '');
  element?.scrollIntoView({ block: 'nearest' });
  useSelection.setState({ element });
}

export function moveSelection(by: -1 | 1): void {
  const all = choices();
  const at = all.findIndex((element) => element === useSelection.getState().element);
  select((at < 0 ? firstChoice(all) : all.at((at + by) % all.length)) ?? null);
}

/** Drops a choice that is no longer on offer. With `preselect`, the new screen's main button takes its place. */
export function reviewSelection(preselect: boolean): void {
  const { element } = useSelection.getState();
  if (!element && !preselect) return;
  const all = choices();
  if (!element || !all.includes(element)) select((preselect && firstChoice(all)) || null);
}

export function pressSelection(): void {
  reviewSelection(false);
  useSelection.getState().element?.click();
}
