import { tabbable } from 'tabbable';
import { create } from 'zustand';
import { mainButtonOf } from '../../ui/Button';
import { useHandsFree } from './handsFreeStore';

export const useSelection = create<{ element: HTMLElement | null }>(() => ({ element: null }));

function choices(): HTMLElement[] {
  if (useHandsFree.getState().suspended) return [];
  const dialogs = document.querySelectorAll('dialog[open]');
  const scope = [...(dialogs.length ? dialogs : document.querySelectorAll('[aria-modal=true]'))].at(-1);
  return tabbable(scope ?? document.body).filter((element) => element instanceof HTMLElement);
}

function firstChoice(all: HTMLElement[]): HTMLElement | undefined {
  return mainButtonOf(all) ?? all[0];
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
