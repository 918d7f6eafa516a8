import { memo, type ReactElement } from 'react';

export type CustomerMood = 'waiting' | 'happy' | 'sad';

interface CustomerLook {
  fur: string;
  coat: string;
  ears: ReactElement;
  markings: ReactElement;
}

const MUZZLE = <ellipse cy="65" rx="15" ry="11" fill="#fff7e8" />;

const RABBIT: CustomerLook = {
  fur: '#fff',
  coat: 'var(--color-sky)',
  ears: (
    <>
      <path d="M-22 36C-36-6-4-8-5 32zm44 0C36-6 4-8 5 32z" />
      <path d="m-15 24-2-11m32 11 2-11" stroke="#ffb3c4" strokeWidth="5" />
    </>
  ),
  markings: <path d="M-25 63h3m44 0h3" stroke="#ffb3c4" strokeWidth="8" />,
};

const ANIMALS: readonly CustomerLook[] = [
  RABBIT,
  {
    fur: '#ffab4a',
    coat: 'var(--color-leaf)',
    ears: <path d="M-32 44-33 14l24 14zm64 0 1-30L9 28z" />,
    markings: (
      <>
        {MUZZLE}
        <path d="M0 30v8m-9-7 1 5m17-5-1 5M-31 56h6m50 0h6" stroke="#b8601f" strokeWidth="3.5" />
      </>
    ),
  },
  {
    fur: '#c48b5c',
    coat: 'var(--color-sun)',
    ears: <path d="M-30 42a12 12 0 1 1 17-14zm60 0a12 12 0 1 0-17-14z" />,
    markings: MUZZLE,
  },
  {
    fur: '#ffc0cb',
    coat: 'var(--color-grape)',
    ears: <path d="M-28 42q-16-12-8-22 14-2 24 10zm56 0q16-12 8-22-14-2-24 10z" />,
    markings: <ellipse cy="59" rx="11" ry="7" fill="#ff8fa6" />,
  },
];

const FACES: Record<CustomerMood, ReactElement> = {
  waiting: <path d="M-14 48v5m28-5v5M-5 68q5 4 10 0" fill="none" />,
  happy: (
    <>
      <path d="M-19 52q5-8 10 0m18 0q5-8 10 0" fill="none" />
      <path d="M-8 65H8q0 11-8 11t-8-11z" fill="var(--color-tomato)" strokeWidth="3" />
    </>
  ),
  sad: (
    <>
      <path d="M-14 51v3m28-3v3m-34-9 9-4m31 4-9-4M-6 72q6-6 12 0" fill="none" />
      <path d="M22 57q8 11 0 11t0-11z" fill="var(--color-sky)" strokeWidth="2" />
    </>
  ),
};

export interface CustomerProps {
  /** Which order this is. Each brings the next animal. */
  index: number;
  mood: CustomerMood;
}

/** The animal that places an order. It is square, and as wide as its parent. */
export const Customer = memo(function Customer({ index, mood }: CustomerProps): ReactElement {
  const { fur, coat, ears, markings } = ANIMALS[index % ANIMALS.length] ?? RABBIT;
  return (
    <svg
      viewBox="-50 0 100 100"
      display="block"
      aria-hidden
      fill={fur}
      stroke="var(--color-ink)"
      strokeWidth="4"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <path d="M-30 97q0-24 30-24t30 24z" fill={coat} />
      {ears}
      <ellipse cy="54" rx="35" ry="28" />
      <g stroke="none">{markings}</g>
      <path d="M-2 59h4" strokeWidth="5" />
      {FACES[mood]}
      <path
        d={
          mood === 'happy'
            ? 'M-40 70a7 7 0 1 0 .1 0zm80 0a7 7 0 1 0 .1 0z'
            : 'M-18 83a7 7 0 1 0 .1 0zm36 0a7 7 0 1 0 .1 0z'
        }
        strokeWidth="3.5"
      />
    </svg>
  );
});
