import { useEffect, type RefObject } from 'react';

/** Fits an element to what an on-screen keyboard leaves. Safari lays its keyboard over the page without resizing it. */
export function useVisibleArea(element: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const style = element.current?.style;
    const viewport = window.visualViewport;
    if (!style || !viewport) return undefined;

    const fit = (): void => {
      // Someone who pinches to zoom wants the page larger, and not laid out again.
      const zoomed = viewport.scale > 1.01;
      style.height = zoomed ? '' : `${viewport.height}px`;
      style.top = zoomed ? '' : `${viewport.offsetTop}px`;
    };

    const listening = new AbortController();
    viewport.addEventListener('resize', fit, listening);
    viewport.addEventListener('scroll', fit, listening);
    fit();
    return () => listening.abort();
  }, [element]);
}
