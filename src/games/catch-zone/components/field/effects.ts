import { ZONES, type Item, type Zone } from '../../rules/run';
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

/** The particles are the shadows of one element: a layer for each would cost a slow device its frame rate. */
export function burst(layer: HTMLElement, { zone, kind }: Item): void {
  const frames = [
    { transform: 'scale(0.3)', opacity: 1 },
    { opacity: 1, offset: 0.93 },
    { transform: 'scale(1)', opacity: 0 },
  ];
  const particles = Array.from({ length: PARTICLES }, (_, index) => {
    const radians = (Math.PI * (index + Math.random())) / PARTICLES;
    const reach = 3.5 + Math.random() * 3.5;
    const place = `${Math.cos(radians) * reach}em ${-Math.sin(radians) * reach}em 0`;
    const color = index % 3 === 0 ? 'var(--color-paper)' : ITEM_COLORS[kind];
    return `${place} 0 ${color}, ${place} 0.1em var(--color-ink)`;
  });
  fling(layer, zone, styles.burst, frames, 550).style.boxShadow = particles.join();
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
