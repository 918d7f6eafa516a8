import { memo, type CSSProperties, type ReactElement } from 'react';
import { openRandom } from '../core/random';
import { useReducedMotion } from '../platform/reducedMotion';
import styles from './Confetti.module.css';

const HUES = ['sun', 'tomato', 'leaf', 'sky-deep', 'grape'];
const random = openRandom(7);

const color = (): string => `var(--color-${random.pick(HUES)})`;
const companion = (): string => `${random.between(-9, 9)}vmin ${random.between(-9, 9)}vmin ${color()}`;

/** Each piece carries three more as shadows, since every moving element is a layer for the browser to compose. */
const PIECES = Array.from({ length: 10 }, (_, index): CSSProperties & Record<`--${string}`, string> => ({
  background: color(),
  boxShadow: [companion(), companion(), companion()].join(),
  animationDuration: `calc(var(--seconds) * ${index === 0 ? 1 : random.between(65, 100) / 100})`,
  '--x': `${(index - 4.5) * 9}vmin`,
  '--y': `${random.between(-22, 6)}vmin`,
  '--turn': `${random.between(-400, 400)}deg`,
}));

/** One burst from the middle of the nearest positioned box. It is all CSS, so it costs a running game no script. */
export const Confetti = memo(function Confetti({ seconds = 1.9 }: { seconds?: number }): ReactElement | null {
  if (useReducedMotion()) return null;
  return (
    <div
      className={styles.confetti}
      style={{ '--seconds': `${seconds}s` } as CSSProperties}
      data-testid="confetti"
      aria-hidden
    >
      {PIECES.map((style, index) => (
        <span key={index} style={style} />
      ))}
    </div>
  );
});
