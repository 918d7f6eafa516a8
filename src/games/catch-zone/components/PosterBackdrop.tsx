import { memo, type ReactElement } from 'react';
import styles from './PosterBackdrop.module.css';

const TREES = [
  [90, 705, 1.25],
  [290, 668, 0.8],
  [560, 700, 0.55],
  [1050, 690, 0.6],
  [1310, 655, 0.85],
  [1510, 705, 1.3],
] as const;

const CLOUDS = [
  [420, 200, 0.8],
  [700, 380, 0.6],
  [1010, 430, 0.55],
  [1430, 440, 0.9],
] as const;

/** Hills behind the poster. They stand in for the Orchard, so that the home page loads no world. */
export const PosterBackdrop = memo(function PosterBackdrop(): ReactElement {
  return (
    <svg className={styles.backdrop} viewBox="0 0 1600 900" preserveAspectRatio="xMidYMax slice" aria-hidden>
      <circle cx="1290" cy="560" r="150" fill="var(--color-sun-soft)" />
      <circle cx="1290" cy="560" r="105" fill="var(--color-sun)" opacity="0.7" />
      {CLOUDS.map(([x, y, scale]) => (
        <path
          key={x}
          transform={`translate(${x} ${y}) scale(${scale})`}
          d="M-110 30a36 36 0 0 1 8-71 54 54 0 0 1 102-18 44 44 0 0 1 72 24 33 33 0 0 1 12 65z"
          fill="var(--color-paper)"
          opacity="0.85"
        />
      ))}
      <path d="M0 610q200-110 430-10t420 10 420-20 330-30v340H0z" fill="var(--color-leaf-soft)" />
      <path d="M0 690q260-80 560 0t560-15 480 0v225H0z" fill="var(--color-leaf)" opacity="0.5" />
      {TREES.map(([x, y, scale]) => (
        <g key={x} transform={`translate(${x} ${y}) scale(${scale})`} opacity={scale < 0.7 ? 0.45 : 1}>
          <path d="M-10-60h20l5 72h-30z" fill="var(--color-wicker-deep)" />
          <path d="M-48-42a42 42 0 0 1-12-78 60 60 0 0 1 118 0 42 42 0 0 1-10 78z" fill="var(--color-leaf)" />
          <path
            d="M-42-82h0m38-52h0m44 46h0M2-72h0"
            stroke="var(--color-tomato)"
            strokeWidth="17"
            strokeLinecap="round"
          />
        </g>
      ))}
      <path d="M0 790q400-50 800-25t800-5v140H0z" fill="var(--color-leaf)" />
      <path
        d="m110 850-8-20m16 20 2-26m8 26 10-18m200-2-8-18m16 18 4-22m930 40-8-20m16 20 2-26m8 26 10-18m170-14-8-18m16 18 4-22"
        stroke="var(--color-leaf-deep)"
        strokeWidth="5"
        strokeLinecap="round"
        opacity="0.45"
      />
    </svg>
  );
});
