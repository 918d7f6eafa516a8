import type { BossDrawing } from './bossDrawing';

const FUR = '#e8853d';
const PALE = '#ffe6bf';

/** King Acorn, a squirrel in a crown and cape. */
export const kingAcorn: BossDrawing = {
  body: (
    <>
      <path
        d="M20 184c58 8 80-34 66-74-6-18 12-24 10-46-3-34-52-42-64-8-10 30 20 50-12 128z"
        fill="#c9652c"
      />
      <path d="M62 160c18-28-4-52 6-72 8-16 8-34-8-34" fill="none" stroke="#f5ad6b" strokeWidth="8" />
      <path d="M-38 122q-24 30-26 62 64 12 122 0-2-32-20-62z" fill="#d8433b" />
      <ellipse cy="156" rx="41" ry="35" fill={FUR} />
      <ellipse cy="162" rx="24" ry="24" fill={PALE} stroke="none" />
      <path d="M-44 194q0-15 18-15t16 15zm88 0q0-15-18-15t-16 15z" fill="#c9652c" />
      <path d="M-46 72q-14-28-4-50 24 10 30 34zm92 0q14-28 4-50-24 10-30 34z" fill={FUR} />
      <path d="m-40 56-4-18m84 18 4-18" stroke="#ffb9a6" strokeWidth="7" />
      <path d="M0 48c32 0 48 18 49 40 22 20 10 50-49 50s-71-30-49-50c1-22 17-40 49-40z" fill={FUR} />
      <path
        d="M0 98c14 0 18 4 32 2s26 8 19 20C44 132 22 136 0 136s-44-4-51-16c-7-12 5-22 19-20s18-2 32-2z"
        fill={PALE}
        stroke="none"
      />
      <path d="M-41 112h5m72 0h5" stroke="#ffa08c" strokeWidth="11" />
      <path d="M-10 156h20q0 16-10 20-10-4-10-20z" fill="var(--color-sun)" strokeWidth="3" />
      <path d="M-13 157q0-11 13-11t13 11z" fill="#a86c3c" strokeWidth="3" />
    </>
  ),
  hat: (
    <>
      <path d="m-22 2-6-30 16 12L0-35l12 19 16-12-6 30q-22 5-44 0z" fill="var(--color-sun)" />
      <circle cy="-8" r="4.5" fill="#d8433b" strokeWidth="2.5" />
    </>
  ),
  hatY: 50,
  arm: <path d="M-9 0v-28c-9-22 27-22 18 0V0A9 9 0 0 1-9 0z" fill={FUR} />,
  shoulder: [42, 146],
  eyes: [
    [-21, 85, 13],
    [21, 85, 13],
  ],
  mouthY: 115,
  overFace: (
    <>
      <path d="M-7 110h14v12H-7zm7 0v12" fill="#fff" strokeWidth="2.5" />
      <path d="M-7 99H7l-7 7z" fill="var(--color-ink)" />
    </>
  ),
};
