import type { BasketLook } from './look';

const ROUND_BODY = 'M12 30h96q4 56-48 56T12 30z';
const CHEEKS = <path d="M32 66h4m48 0h4" stroke="#ff9aa8" strokeWidth="8" />;

export const FROG: BasketLook = {
  body: (
    <>
      <path d="M8 86q2-14 22-12l8 12zm104 0q-2-14-22-12l-8 12z" fill="#4cb85f" />
      <path d={ROUND_BODY} fill="#8be07a" />
      <path d="M24 44h.1m8-3h.1M96 44h.1m-8-3h.1" stroke="#4cb85f" strokeWidth="6" />
      {CHEEKS}
    </>
  ),
  rim: '#4cb85f',
  trim: (
    <>
      <ellipse cx="22" cy="19" rx="20" ry="7" fill="#d9f5dc" strokeWidth="3" />
      <path
        d="M22 18Q4 18 5 4q8 0 11 5 0-8 6-13 6 5 6 13 3-5 11-5 1 14-17 14z"
        fill="#ffb3d1"
        strokeWidth="3"
      />
      <path d="M86 25h.1m14 0h.1m-28 0h.1" stroke="#d9f5dc" strokeWidth="5" />
    </>
  ),
};

export const CAT: BasketLook = {
  body: (
    <>
      <path d="M94 78q26 4 22-24" fill="none" strokeWidth="13" />
      <path d="M94 78q26 4 22-24" fill="none" stroke="#ffab4a" strokeWidth="6" />
      <path d="M10 20 14-3l24 21zm100 0-4-23-24 21z" fill="#ffab4a" />
      <path d="m18 8 7 7m77-7-7 7" stroke="#ffd0d8" />
      <path d={ROUND_BODY} fill="#ffab4a" />
      <ellipse cx="60" cy="69" rx="19" ry="13" fill="#fff7e8" stroke="none" />
      <path d="M60 36v9m-10-9 1 6m19-6-1 6" stroke="#c9652c" />
      <path d="M32 60 14 57m18 10-16 3m72-10 18-3M88 67l16 3" strokeWidth="2.5" />
    </>
  ),
  rim: '#ffe6bf',
};

export const PANDA: BasketLook = {
  body: (
    <>
      <path d="M22 0a13 13 0 1 0 .1 0zm76 0a13 13 0 1 0 .1 0z" fill="#544a66" />
      <path d={ROUND_BODY} fill="#fff" />
      <path d="M43 57l3-3m31 3-3-3" stroke="#b3a9c4" strokeWidth="19" />
      {CHEEKS}
      <path d="M30 74a8 7 0 1 0 .1 0zm60 0a8 7 0 1 0 .1 0z" fill="#544a66" />
    </>
  ),
  rim: '#a9e08a',
  trim: <path d="M34 19v12m26-12v12m26-12v12" stroke="#4c9a4f" strokeWidth="3" />,
};

export const SHARK: BasketLook = {
  body: (
    <>
      <path d="M82 18Q88-2 110-4q-6 10-4 22zM18 52 0 72q16 4 26-4zm84 0 18 20q-16 4-26-4z" fill="#4f9ae0" />
      <path d={ROUND_BODY} fill="#7cc0f4" />
      <path d="M28 70q32-16 64 0-10 14-32 14T28 70z" fill="#fff" stroke="none" />
      <path
        d="m16 34 7 11 7-11 7 11 8-11 7 11 8-11 8 11 7-11 8 11 7-11 7 11 7-11z"
        fill="#fff"
        strokeWidth="2.5"
      />
      <path d="m26 53 2 7m4-8 2 7m60-6-2 7m-4-8-2 7" stroke="#3f7fd0" strokeWidth="2.5" />
    </>
  ),
  rim: '#4f9ae0',
};

export const UNICORN: BasketLook = {
  body: (
    <>
      <path d="M12 20Q8 4 16-2q14 6 16 22zm96 0q4-16-4-22-14 6-16 22z" fill="#fff" />
      <path d="M104 36q20 10 12 30-2 10 4 16-22 2-22-20z" fill="#8fdcff" />
      <path d={ROUND_BODY} fill="#fff" />
      <path d="M30 34h28q-2 14-24 14z" fill="#b99bff" strokeWidth="3" />
      <path d="M12 34h24q2 18-16 22 4 10-2 16Q0 58 12 34z" fill="#ff9ac4" strokeWidth="3" />
      {CHEEKS}
    </>
  ),
  rim: '#ffd0e8',
  trim: <path d="M51 40 60-2l9 42q-9 5-18 0zm3-12 13 4M57 15l7 4" fill="var(--color-sun)" strokeWidth="3" />,
};

export const DRAGON: BasketLook = {
  body: (
    <>
      <path
        d="M18 44Q2 30-8 40q4 8 0 16 10-2 10 10 10-6 20 2zm84 0q16-14 26-4-4 8 0 16-10-2-10 10-10-6-20 2z"
        fill="var(--color-sun)"
        strokeWidth="3"
      />
      <path d="M18 20Q6 10 12-4q4 12 22 22zm84 0q12-10 6-24-4 12-22 22z" fill="#fff3c4" />
      <path d={ROUND_BODY} fill="#ff8570" />
      <ellipse cx="60" cy="71" rx="24" ry="12" fill="#ffd9a8" stroke="none" />
      <path
        d="M22 42q4 6 8 0 4 6 8 0m44 0q4 6 8 0 4 6 8 0m-72 9q4 6 8 0m52 0q4 6 8 0"
        fill="none"
        stroke="#c93f35"
        strokeWidth="2.5"
      />
      <path d="m50 34 10 11 10-11z" fill="var(--color-sun)" strokeWidth="3" />
    </>
  ),
  rim: '#d8433b',
  trim: (
    <path
      d="m24 28 4-6 4 6zm32 0 4-6 4 6zm32 0 4-6 4 6z"
      stroke="var(--color-sun)"
      fill="var(--color-sun)"
      strokeWidth="2"
    />
  ),
};
