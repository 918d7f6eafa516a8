import type { ReactElement } from 'react';

/**
 * The parts of a basket, which `BasketArt` gives a rim and a face. They inherit an ink outline. Every basket has
 * the same rim, so that none seems to catch more than another, and a party can colour it.
 *
 *   y = 16 to 34   the rim, from x = 4 to 116
 *   y = 50 to 74   the face, from x = 39 to 81; keep it pale behind
 *   y = 86         the bottom
 */
export interface BasketLook {
  body: ReactElement;
  rim: string;
  /** Drawn over the rim. */
  trim?: ReactElement;
}

export const TAPERED_BODY = 'M14 30h92l-8 46a12 12 0 0 1-12 10H34a12 12 0 0 1-12-10z';

/** The mascot, which everyone has from the start. */
export const WICKER: BasketLook = {
  body: (
    <>
      <path d={TAPERED_BODY} fill="var(--color-wicker)" />
      <path d="M21 46h9m60 0h9M24 60h5m62 0h5M27 74h9m48 0h9" stroke="var(--color-wicker-deep)" />
      <path d="M35 66h3m44 0h3" stroke="var(--color-tomato)" strokeWidth="7" />
    </>
  ),
  rim: 'var(--color-cream)',
  trim: (
    <path
      d="m24 21-4 8m24-8-4 8m22-8-4 8m22-8-4 8m24-8-4 8"
      stroke="var(--color-wicker-deep)"
      strokeWidth="3"
    />
  ),
};
