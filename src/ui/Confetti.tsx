import { memo, type CSSProperties, type ReactElement } from 'react';
import { openRandom } from '../core/random';
import { useReducedMotion } from '../platform/reducedMotion';
import styles from './Confetti.module.css';

const HUES = ['sun', 'tomato', 'leaf', 'sky-deep', 'grape'];
const random = openRandom(7);

const PIECES = Array.from({ length: 36 }, (_, index): CSSProperties & Record<`--${string}`, string> => ({
  background: `var(--color-${random.pick(HUES)})`,
  animationDuration: `calc(var(--seconds) * ${index === 0 ? 1 : random.between(65, 100) / 100})`,
  '--x': `${random.between(-45, 45)}vmin`,
  '--y': `${random.between(-22, 6)}vmin`,
  '--turn': `${random.between(-900, 900)}deg`,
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
