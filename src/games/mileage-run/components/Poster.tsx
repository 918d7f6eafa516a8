import type { ReactElement } from 'react';
import poster from '../art/poster.svg?no-inline';

export function Poster(): ReactElement {
  return (
    <img
      src={poster}
      alt=""
      style={{
        display: 'block',
        width: '100%',
        height: '100%',
        objectFit: 'cover',
        objectPosition: '50% 30%',
      }}
    />
  );
}
