import { ZONES, type Item, type Zone } from '../rules/run';
import styles from './Field.module.css';
import { ITEM_COLORS } from './itemArt';

/* Short-lived decoration. It goes straight into the page and animates off the main thread: React never sees it. */

const PARTICLES = 10;

export function laneCentre(zone: Zone): string {
  return `${((ZONES.indexOf(zone) + 0.5) / ZONES.length) * 100}%`;
}

function fling(
  layer: HTMLElement,
  zone: Zone,
  className: string | undefined,
  frames: Keyframe[],
  ms: number,
): HTMLElement {
  const piece = layer.appendChild(document.createElement('span'));
  piece.className = className ?? '';
  piece.style.left = laneCentre(zone);
  piece.animate(frames, { duration: ms, easing: 'cubic-bezier(0.15, 0.7, 0.4, 1)' }).onfinish = () =>
    piece.remove();
  return piece;
}

export function burst(layer: HTMLElement, { zone, kind }: Item): void {
  for (let index = 0; index < PARTICLES; index++) {
    const radians = (Math.PI * (index + Math.random())) / PARTICLES;
    const reachPercent = 350 + Math.random() * 350;
    const away = `translate(${Math.cos(radians) * reachPercent}%, ${-Math.sin(radians) * reachPercent}%)`;
    const frames = [
      { transform: 'translate(0, 0) rotate(0) scale(1.5)' },
      { transform: `${away} rotate(200deg) scale(0.45)` },
    ];
    const piece = fling(layer, zone, styles.particle, frames, 550);
    piece.style.background = index % 3 === 0 ? 'var(--color-paper)' : ITEM_COLORS[kind];
  }
}

export function floatText(layer: HTMLElement, zone: Zone, text: string): void {
  const frames = [
    { transform: 'translateY(0) scale(0.5)', opacity: 1 },
    { opacity: 1, offset: 0.9 },
    { transform: 'translateY(-220%) scale(1.1)', opacity: 0 },
  ];
  const label = fling(layer, zone, styles.points, frames, 950);
  label.textContent = text;
  label.toggleAttribute('data-words', !text.startsWith('+'));
}

export function shake(element: HTMLElement): void {
  const frames = [0, -1.6, 1.4, -1, 0.6, 0].map((percent) => ({ transform: `translateX(${percent}%)` }));
  element.animate(frames, 320);
}
