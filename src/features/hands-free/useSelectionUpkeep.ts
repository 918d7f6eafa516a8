import { useEffect, useEffectEvent } from 'react';
import { setHandsFree } from './handsFreeStore';
import { reviewSelection, select } from './selection';

const REVIEW_MS = 200;

/** Keeps the choice on the screen that is showing, and lets go of it when a hand takes over. */
export function useSelectionUpkeep(preselect: () => boolean, onHand?: () => void): void {
  const review = useEffectEvent(() => reviewSelection(preselect()));
  const letGo = useEffectEvent(({ target }: Event) => {
    if (target instanceof Element && target.closest('[data-keeps-hands-free]')) return;
    onHand?.();
    setHandsFree(false);
    select(null);
  });

  useEffect(() => {
    const timer = setInterval(() => review(), REVIEW_MS);
    const listening = new AbortController();
    for (const type of ['pointerdown', 'keydown'])
      window.addEventListener(type, (event) => letGo(event), listening);
    return () => {
      clearInterval(timer);
      listening.abort();
      select(null);
    };
  }, []);
}
