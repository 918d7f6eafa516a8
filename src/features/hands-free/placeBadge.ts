const MARGIN = 4;

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

function onScreen(left: number, width: number): number {
  return Math.min(Math.max(left, MARGIN), innerWidth - width - MARGIN);
}

/** Under the chosen element, or over it at the foot of the screen. */
function hanging(box: DOMRect, width: number, height: number): Box {
  const fits = box.bottom + height + 2 * MARGIN < innerHeight;
  const top = fits ? box.bottom + MARGIN : box.top - height - MARGIN;
  return { left: onScreen(box.left + (box.width - width) / 2, width), top, width, height };
}

function onCorner(box: DOMRect, side: number): Box {
  const [left, top] = [onScreen(box.right - side * 0.75, side), Math.max(box.top - side / 2, MARGIN)];
  return { left, top, width: side, height: side };
}

function overlap(a: Box, b: DOMRect): boolean {
  return a.left < b.right && b.left < a.left + a.width && a.top < b.bottom && b.top < a.top + a.height;
}

/** Keeps the badge with an element until told to stop. Where its words would hide another choice, the ring goes alone. */
export function keepBadgeBy(badge: HTMLElement, element: HTMLElement): () => void {
  badge.removeAttribute('data-compact');
  const { offsetWidth: width, offsetHeight: height } = badge;
  const menu = element.closest('dialog, [data-head-menu]') ?? document;
  let request = 0;
  (function follow(): void {
    const box = element.getBoundingClientRect();
    const whole = hanging(box, width, height);
    const compact = [...menu.querySelectorAll('[data-head]')].some((it) =>
      overlap(whole, it.getBoundingClientRect()),
    );
    const { left, top } = compact ? onCorner(box, height) : whole;
    badge.toggleAttribute('data-compact', compact);
    badge.style.translate = `${left}px ${top}px`;
    request = requestAnimationFrame(follow);
  })();
  return () => cancelAnimationFrame(request);
}
