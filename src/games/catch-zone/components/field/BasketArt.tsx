import { memo, type ReactElement } from 'react';

export type Mood = 'happy' | 'worried' | 'out';

const BODY = 'M14 30h92l-8 46a12 12 0 0 1-12 10H34a12 12 0 0 1-12-10z';

const FACES: Record<Mood, ReactElement> = {
  happy: <path d="M45 53v5m30-5v5M52 65q8 9 16 0" />,
  worried: <path d="M45 55v4m30-4v4M52 71q4-5 8-1t8-1M39 50l9-4m33 4-9-4" />,
  out: <path d="m40 51 9 9m0-9-9 9m31-9 9 9m0-9-9 9M53 73q7-8 14 0" />,
};

export interface BasketArtProps {
  mood?: Mood;
  /** Only its dashed edge. */
  outline?: boolean;
}

/** The mascot. `--basket-rim` colours its rim. */
export const BasketArt = memo(function BasketArt({ mood = 'happy', outline }: BasketArtProps): ReactElement {
  return (
    <svg
      viewBox="0 10 120 80"
      aria-hidden
      stroke="var(--color-ink)"
      strokeWidth="4"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      {outline ? (
        <path
          d="M13 16h94a9 9 0 0 1 0 18h-2l-7 42a12 12 0 0 1-12 10H34a12 12 0 0 1-12-10l-7-42h-2a9 9 0 0 1 0-18z"
          fill="var(--color-paper)"
          strokeDasharray="7 8"
        />
      ) : (
        <>
          <path d={BODY} fill="var(--color-wicker)" />
          <path d="M21 46h9m60 0h9M24 60h5m62 0h5M27 74h9m48 0h9" stroke="var(--color-wicker-deep)" />
          <rect x="4" y="16" width="112" height="18" rx="9" fill="var(--basket-rim, var(--color-cream))" />
          <path
            d="m24 21-4 8m24-8-4 8m22-8-4 8m22-8-4 8m24-8-4 8"
            stroke="var(--color-wicker-deep)"
            strokeWidth="3"
          />
          <path d="M35 66h3m44 0h3" stroke="var(--color-tomato)" strokeWidth="7" />
          <g fill="none" strokeWidth="4.5">
            {FACES[mood]}
          </g>
        </>
      )}
    </svg>
  );
});
