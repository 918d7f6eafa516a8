import { memo, type ReactElement } from 'react';
import { WICKER, type BasketLook } from '../../baskets/look';

export type Mood = 'happy' | 'worried' | 'out';

const FACES: Record<Mood, ReactElement> = {
  happy: <path d="M45 53v5m30-5v5M52 65q8 9 16 0" />,
  worried: <path d="M45 55v4m30-4v4M52 71q4-5 8-1t8-1M39 50l9-4m33 4-9-4" />,
  out: <path d="m40 51 9 9m0-9-9 9m31-9 9 9m0-9-9 9M53 73q7-8 14 0" />,
};

export interface BasketArtProps {
  look?: BasketLook;
  mood?: Mood;
  /** Only its dashed edge. */
  outline?: boolean;
}

/** A basket with a face. Where `--basket-rim` is set, the rim takes that colour, to tell players apart. */
export const BasketArt = memo(function BasketArt({
  look = WICKER,
  mood = 'happy',
  outline,
}: BasketArtProps): ReactElement {
  return (
    <svg
      viewBox="0 10 120 80"
      overflow="visible"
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
          {look.body}
          <rect x="4" y="16" width="112" height="18" rx="9" fill={`var(--basket-rim, ${look.rim})`} />
          {look.trim}
          <g fill="none" strokeWidth="4.5">
            {FACES[mood]}
          </g>
        </>
      )}
    </svg>
  );
});
