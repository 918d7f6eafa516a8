import type { ReactElement } from 'react';
import bomb from 'sprite:bomb';
import pear from 'sprite:pear';
import apple from 'sprite:red-apple';
import orange from 'sprite:tangerine';
import { BasketArt } from './field/BasketArt';
import { PosterBackdrop } from './PosterBackdrop';

export function Poster(): ReactElement {
  return (
    <div style={{ position: 'relative', height: '100%' }}>
      <PosterBackdrop />
      <svg viewBox="0 0 320 200" aria-hidden style={{ position: 'absolute', width: '100%', height: '100%' }}>
        <rect x="112" y="-40" width="96" height="232" rx="16" fill="var(--color-sun-soft)" opacity="0.75" />
        <image href={pear} x="38" y="22" width="48" height="48" transform="rotate(-16 62 46)" />
        <image href={bomb} x="234" y="52" width="54" height="54" transform="rotate(10 261 79)" />
        <image href={orange} x="142" y="2" width="38" height="38" />
        <image href={apple} x="130" y="66" width="60" height="60" transform="rotate(12 160 96)" />
        <svg x="110" y="118" width="100" height="68">
          <BasketArt />
        </svg>
      </svg>
    </div>
  );
}
