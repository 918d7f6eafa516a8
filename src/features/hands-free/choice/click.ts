/** What browsers open only for a hand, or what would leave the head's menus behind. */
export type NeedsHand = 'file' | 'fullScreen' | 'link';

/** Clicks a control. If that would open a file picker or leave the arcade, stops it and says which. */
export function clickWithoutHand(control: HTMLElement): NeedsHand | null {
  let needs: NeedsHand | null = null;
  function check(event: MouseEvent): void {
    const { target, defaultPrevented } = event;
    if (defaultPrevented) return;
    if (target instanceof HTMLInputElement && target.type === 'file') needs = 'file';
    // The router has prevented the default of every link that it follows itself.
    else if (target instanceof HTMLAnchorElement && !target.hasAttribute('download')) needs = 'link';
    else return;
    event.preventDefault();
  }
  window.addEventListener('click', check);
  control.click();
  window.removeEventListener('click', check);
  return needs;
}
