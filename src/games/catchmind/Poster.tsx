import type { ReactElement } from 'react';

/** A half-finished cat on a sheet of paper, with guesses floating up beside it. */
export function Poster(): ReactElement {
  return (
    <svg viewBox="0 0 320 200" width="100%" height="100%" preserveAspectRatio="xMidYMid slice" aria-hidden>
      <path d="M0 0h320v200H0z" fill="var(--color-grape)" />
      <g fill="var(--color-grape-soft)" opacity=".4">
        <circle cx="18" cy="176" r="52" />
        <circle cx="304" cy="14" r="44" />
      </g>
      <g stroke="var(--color-ink)" strokeWidth="3.5" strokeLinecap="round" strokeLinejoin="round">
        <g transform="rotate(-4 160 100)">
          <rect x="68" y="35" width="184" height="140" rx="14" fill="var(--color-ink)" />
          <rect x="68" y="29" width="184" height="140" rx="14" fill="var(--color-paper)" />
          <path
            d="M120 88l-3-36 29 19q14-4 28 0l29-19-3 36c18 34-4 60-40 60s-58-26-40-60z"
            fill="var(--color-sun)"
          />
          <path d="M151 72l2 11m14-11-2 11M112 112l-19-4m20 15-18 5m113-16 19-4" fill="none" />
          <path d="M141 100v7m38-7v7" strokeWidth="6" />
          <path d="M146 126q8 9 14-4 6 13 14 4" fill="none" />
          <path d="M154 114h12l-6 7z" fill="var(--color-tomato)" />
        </g>
        <g transform="rotate(28 212 124)">
          <path d="M212 124l22-11h62v22h-62z" fill="var(--color-cream)" />
          <path d="M234 113h54v22h-54z" fill="var(--color-leaf)" />
          <path d="M288 113h8q7 0 7 7v8q0 7-7 7h-8z" fill="var(--color-tomato)" />
          <path d="M212 124l8-4v8z" fill="var(--color-ink)" />
        </g>
        <circle cx="46" cy="76" r="25" fill="var(--color-sky-soft)" />
        <path d="M38 69c0-11 17-11 17 0 0 7-9 6-9 13m0 8v.5" fill="none" strokeWidth="4.5" />
        <circle cx="33" cy="122" r="9" fill="var(--color-sky-soft)" />
        <circle cx="268" cy="62" r="29" fill="var(--color-sun)" />
        <path d="M255 63l9 9 17-19" fill="none" strokeWidth="6" />
      </g>
    </svg>
  );
}
