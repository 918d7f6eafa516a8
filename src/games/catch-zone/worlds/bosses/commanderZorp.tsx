import type { BossDrawing } from './bossDrawing';

const SKIN = '#a4e655';

/** Commander Zorp, a three-eyed alien in a flying saucer. */
export const commanderZorp: BossDrawing = {
  body: (
    <>
      <path d="M-30 180h60l10 18h-80z" fill="#8ff5e4" stroke="none" opacity="0.7" />
      <path d="M-66 146V102a66 68 0 0 1 132 0v44z" fill="#c9f3ff" />
      <path d="M-56 92q2-22 16-34" fill="none" stroke="#fff" strokeWidth="6" />
      <path d="M-34 152q2-26 34-26t34 26z" fill="var(--color-grape-deep)" />
      <path d="m-42 90-16-6q0 20 18 24zm84 0 16-6q0 20-18 24z" fill={SKIN} />
      <path d="M0 48c30 0 46 20 46 44 0 30-24 48-46 48s-46-18-46-48c0-24 16-44 46-44z" fill={SKIN} />
      <path d="M-44 172q44 30 88 0z" fill="#8d93c4" />
      <path d="M-66 138q66 20 132 0 28 8 28 20 0 22-94 22t-94-22q0-12 28-20z" fill="#ff8ac0" />
      <g fill="var(--color-sun)" strokeWidth="3">
        {[-66, -34, 0, 34, 66].map((x) => (
          <circle key={x} cx={x} cy={165 - (x * x) / 520} r="6.5" />
        ))}
      </g>
    </>
  ),
  hat: (
    <>
      <path d="M0-6v-14" />
      <circle cy="-24" r="7" fill="var(--color-tomato)" />
      <path d="M-18 4q2-14 18-14T18 4Q0-1-18 4z" fill="var(--color-sun)" />
    </>
  ),
  hatY: 34,
  arm: (
    <>
      <path d="M0 0v-26" strokeWidth="14" />
      <path d="M0 0v-26" stroke="#c8c8e8" strokeWidth="7" strokeDasharray="5 3" strokeLinecap="butt" />
      <path d="M-12-50c-10 28 34 28 24 0L5-40H-5z" fill="var(--color-sun)" />
      <circle r="8" fill="#8d93c4" />
    </>
  ),
  shoulder: [66, 138],
  eyes: [
    [-23, 94, 12],
    [0, 72, 12],
    [23, 94, 12],
  ],
  mouthY: 116,
};
