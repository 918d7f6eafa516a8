import type { BossDrawing } from './bossDrawing';

const SKIN = '#86c4f4';

/** Big Flurry, a yeti in a bobble hat and scarf. */
export const bigFlurry: BossDrawing = {
  body: (
    <>
      <path d="M-52 196q-2-20 20-20t20 20zm104 0q2-20-20-20t-20 20z" fill={SKIN} />
      <path
        d="M-40 72c-26 4-40-16-28-38 2 14 14 18 34 18zm80 0c26 4 40-16 28-38-2 14-14 18-34 18z"
        fill="#c9b0ff"
      />
      <path
        d="M0 42q40 0 50 34l10 10-6 4 12 20-7 2q14 20 10 42l-7-3q2 20-12 32l-6-6-12 9-8-5-12 6-12-5-12 5-12-6-8 5-12-9-6 6q-14-12-12-32l-7 3q-4-22 10-42l-7-2 12-20-6-4 10-10q10-34 50-34z"
        fill="#fff"
      />
      <path d="m-34 164 5 7 5-6m16 4 5 7 5-6" fill="none" stroke="#b9d4f4" strokeWidth="3.5" />
      <path d="M-54 122q54 26 108 0l2 16q-56 28-112 0z" fill="var(--color-tomato)" />
      <path d="m20 144 20-4 6 34-20 4z" fill="var(--color-tomato)" />
      <path d="m26 158 13-3m-11 12 13-3" stroke="#fff" />
      <path d="M0 74q14-14 30-6t12 34q0 34-42 34t-42-34q-4-26 12-34t30 6z" fill={SKIN} />
    </>
  ),
  hat: (
    <>
      <circle cy="-36" r="10" fill="var(--color-sun)" />
      <path d="M-30-4q2-26 30-26T30-4z" fill="var(--color-tomato)" />
      <path d="m-17-13 6-6 6 6 5-6 6 6 5-6 6 6" fill="none" stroke="#fff" strokeWidth="3" />
      <rect x="-35" y="-7" width="70" height="13" rx="6.5" fill="var(--color-sun)" />
    </>
  ),
  hatY: 50,
  arm: (
    <>
      <path d="M-13-28c-8-30 34-30 26 0z" fill={SKIN} />
      <path d="M-4-49v7m9-7v7" strokeWidth="3" />
      <path d="m-12 2-5-34 9 4 8-6 8 6 9-4-5 34Q0 14-12 2z" fill="#fff" />
    </>
  ),
  shoulder: [56, 132],
  eyes: [
    [-19, 91, 12],
    [19, 91, 12],
  ],
  mouthY: 115,
  overFace: <ellipse cy="103" rx="7" ry="4.5" fill="#41468f" strokeWidth="2" />,
};
