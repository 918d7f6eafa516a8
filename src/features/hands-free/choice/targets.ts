import type { Point } from '../handsFreeStore';

export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A control, and the part of it that is in view. */
export interface Target extends Rect {
  element: HTMLElement;
}

/** A tick box or a hidden file input is pressed through its label. */
export function visiblePartOf(control: HTMLElement): HTMLElement {
  const labelled =
    control instanceof HTMLInputElement && ['checkbox', 'radio', 'file'].includes(control.type);
  return (labelled && control.labels?.[0]) || control;
}

function intersection(a: Rect, b: Rect): Rect {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

export function overlaps(a: Rect, b: Rect): boolean {
  const { left, top, right, bottom } = intersection(a, b);
  return left < right && top < bottom;
}

export function distanceTo({ left, top, right, bottom }: Rect, { x, y }: Point): number {
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

/** Leaves out what is scrolled out of view, or lies under `dock`. */
export function measureTargets(controls: readonly HTMLElement[], dock: HTMLElement | null): Target[] {
  const window = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const page = { ...window, bottom: innerHeight - (dock?.offsetHeight ?? 0) };
  const known = new Map<Element, Rect>();

  function viewInside(element: Element | null): Rect {
    if (!element || element === document.body) return page;
    if (element === dock) return window;
    let view = known.get(element);
    if (!view) {
      const { overflow, position } = getComputedStyle(element);
      view = position === 'fixed' ? page : viewInside(element.parentElement);
      if (/auto|scroll|hidden|clip/.test(overflow))
        view = intersection(view, element.getBoundingClientRect());
      known.set(element, view);
    }
    return view;
  }

  return controls.flatMap((element) => {
    const part = visiblePartOf(element);
    const [box, view] = [part.getBoundingClientRect(), viewInside(part.parentElement)];
    return overlaps(box, view) ? [{ element, ...intersection(box, view) }] : [];
  });
}
