import { TAPERED_BODY, type BasketLook } from './look';

const CHEEKS = <path d="M33 66h4m46 0h4" stroke="#ff9aa8" strokeWidth="8" />;
const STAR = 'm0-8 2.5 5 5.5.8-4 4 1 5.5-5-2.6-5 2.6 1-5.5-4-4L-2.5-3z';

export const PAIL: BasketLook = {
  body: (
    <>
      <path d="m100 20 5-16" strokeWidth="11" />
      <path d="m100 20 5-16" stroke="var(--color-tomato)" />
      <path d="m99-8 17 5-3 8q-12 4-16-5z" fill="var(--color-tomato)" strokeWidth="3" />
      <path d={TAPERED_BODY} fill="#6fdbe0" />
      <path d="M22 44q5 5 10 0t9 0 10 0 9 0 10 0 9 0 10 0 9 0" fill="none" stroke="#fff" strokeWidth="3" />
      {CHEEKS}
      <path d={STAR} transform="translate(95 76) rotate(18) scale(1.5)" fill="#ffab4a" strokeWidth="2" />
    </>
  ),
  rim: 'var(--color-sun)',
};

export const WATERMELON: BasketLook = {
  body: (
    <>
      <path d="M6 30h108a54 56 0 0 1-108 0z" fill="#3fae6c" />
      <path d="M16 32h88a44 46 0 0 1-88 0z" fill="#ff8a94" stroke="#f4ffe0" />
      <path d="m28 42 1 3m5 9 2 2m56-14-1 3m-5 9-2 2M48 40v2m24-2v2m-12 1v2" strokeWidth="3.5" />
    </>
  ),
  rim: '#9be08a',
  trim: (
    <path
      d="m24 20-3 5 3 5m18-10-3 5 3 5m19-10-3 5 3 5m19-10-3 5 3 5m19-10-3 5 3 5"
      fill="none"
      stroke="#1a7146"
      strokeWidth="3.5"
    />
  ),
};

export const CUPCAKE: BasketLook = {
  body: (
    <>
      <path d={TAPERED_BODY} fill="#b4ecdc" />
      <path d="m27 48 5 33m61-33-5 33M46 78v4m14-3v3m14-4v4" stroke="#6cc4b0" strokeWidth="3" />
      <path
        d="M10 30q-2 20 12 18 6 0 8-6 8 8 18 0 12 8 24 0 10 8 18 0 2 10 10 10 12-2 10-22z"
        fill="#ffb3d1"
        strokeWidth="3.5"
      />
      {CHEEKS}
    </>
  ),
  rim: '#fff',
  trim: (
    <>
      <path d="m18 23 5 3m42-3 5 3" stroke="var(--color-sky)" />
      <path d="m34 27 5-4m42 4 5-3" stroke="var(--color-tomato)" />
      <path d="m50 23 4 4" stroke="var(--color-sun)" />
      <path d="M98 22V6h8v16z" fill="var(--color-grape)" strokeWidth="3" />
      <path d="M102-9q9 11 0 12t0-12z" fill="var(--color-sun)" strokeWidth="2.5" />
    </>
  ),
};

export const NOODLES: BasketLook = {
  body: (
    <>
      <path d="M84 20l26-24M92 22l26-18" strokeWidth="8" />
      <path d="M84 20l26-24M92 22l26-18" stroke="var(--color-wicker)" strokeWidth="3" />
      <circle cx="22" cy="14" r="12" fill="#fff" strokeWidth="3" />
      <path d="M22 12a2 2 0 0 1 3-2 5 5 0 1 0-3 6" fill="none" stroke="#ff8ab0" strokeWidth="2.5" />
      <path d="M40 76h40v11H40z" fill="#d8433b" />
      <path d="M8 30h104q-2 50-52 50T8 30z" fill="#fff7e8" />
      <path
        d="M19 45v-5h9v5h9v-5h9v5h9v-5h10v5h9v-5h9v5h9v-5h9v5"
        fill="none"
        stroke="#d8433b"
        strokeWidth="2.5"
      />
      {CHEEKS}
    </>
  ),
  rim: '#ff7a66',
  trim: (
    <>
      <path d="M42 15v10q-2 5 0 9m7-19v8q2 4 0 7" fill="none" strokeWidth="9" />
      <path d="M42 15v10q-2 5 0 9m7-19v8q2 4 0 7" fill="none" stroke="#ffe27a" />
    </>
  ),
};

export const SNOWMAN: BasketLook = {
  body: (
    <>
      <path d="M18 58-2 46m9 5-1-10m96 17 20-12m-9 5 1-10" stroke="#8c5530" fill="none" />
      <path d="M14 30h92q12 56-46 56T14 30z" fill="#fff" />
      <path d="M40 80q28 6 52-10" fill="none" stroke="#cfe4f8" />
      {CHEEKS}
      <path d="m57 56 13 4-13 3z" fill="#ff9a3d" stroke="#ff9a3d" strokeWidth="2" />
      <path d="m20 32-4 26 15 2 3-28z" fill="#5a9ae8" strokeWidth="3" />
      <path d="m21 50 8 1" stroke="#fff" strokeWidth="3" />
    </>
  ),
  rim: '#5a9ae8',
  trim: (
    <path
      d="m16 28 7-6 8 6 7-6 7 6 8-6 7 6 7-6 8 6 7-6 7 6 8-6 7 6"
      fill="none"
      stroke="#fff"
      strokeWidth="2.5"
    />
  ),
};

export const ROBOT: BasketLook = {
  body: (
    <>
      <path d="M102 18V6" />
      <circle cx="102" cy="1" r="6" fill="var(--color-tomato)" strokeWidth="3" />
      <path d="M5 48h110v22H5z" fill="var(--color-sun)" />
      <rect x="14" y="28" width="92" height="58" rx="10" fill="#b4bbdc" />
      <rect x="30" y="42" width="60" height="37" rx="9" fill="#a8ffe4" strokeWidth="3" />
      <path d="M22 44h.1m0 32h.1M98 44h.1m0 32h.1" stroke="#6a70a4" strokeWidth="5" />
    </>
  ),
  rim: '#e4e8fa',
  trim: (
    <g strokeWidth="7">
      <path d="M46 25h.1" stroke="var(--color-tomato)" />
      <path d="M60 25h.1" stroke="var(--color-sun)" />
      <path d="M74 25h.1" stroke="var(--color-leaf)" />
    </g>
  ),
};

export const CHEST: BasketLook = {
  body: (
    <>
      <path d="M16 6a8 8 0 1 0 .1 0zm14 3a8 8 0 1 0 .1 0z" fill="var(--color-sun)" strokeWidth="3" />
      <path d="m86 10 6-7h12l6 7-12 14z" fill="#8fdcff" strokeWidth="3" />
      <rect x="10" y="28" width="100" height="58" rx="7" fill="#dc9a5c" />
      <path d="M13 48h22m50 0h22M13 68h22m50 0h22" stroke="#a86c3c" strokeWidth="3" />
      <path d="M19 32h11v54H19zm71 0h11v54H90z" fill="var(--color-sun)" strokeWidth="3" />
      <path d="M24.5 46h.1m0 28h.1m71-28h.1m0 28h.1" strokeWidth="3.5" />
    </>
  ),
  rim: '#a86c3c',
  trim: (
    <>
      <path d="M50 19h20v16q0 8-10 9-10-1-10-9z" fill="var(--color-sun)" strokeWidth="3" />
      <path d="M60 28v7" />
    </>
  ),
};

export const ROCKET: BasketLook = {
  body: (
    <>
      <path d="M46 80q0 12 6 10 2 8 8 10 6-2 8-10 6 2 6-10z" fill="#ffab4a" strokeWidth="3" />
      <path d="M20 48Q2 58 4 86l28-12zm80 0q18 10 16 38L88 74z" fill="var(--color-tomato)" />
      <path d="M14 30h92q0 34-22 54H36Q14 64 14 30z" fill="#fff" />
      <rect x="33" y="42" width="54" height="36" rx="18" fill="#b4e4ff" strokeWidth="3" />
      <path d="M23 41h.1M97 41h.1" stroke="#8d93c4" strokeWidth="5" />
    </>
  ),
  rim: 'var(--color-grape-deep)',
  trim: (
    <g fill="var(--color-sun)" stroke="none">
      {[28, 60, 92].map((x) => (
        <path key={x} d={STAR} transform={`translate(${x} 25.5) scale(.8)`} />
      ))}
    </g>
  ),
};

export const TROPHY: BasketLook = {
  body: (
    <>
      <path d="M18 42Q-2 38 2 54t26 12m74-24q20-4 16 12T92 66" fill="none" strokeWidth="11" />
      <path d="M18 42Q-2 38 2 54t26 12m74-24q20-4 16 12T92 66" fill="none" stroke="var(--color-sun)" />
      <path d="M34 89q2-12 26-12t26 12z" fill="#f0a020" />
      <path d="M14 30h92q0 50-46 50T14 30z" fill="#ffd84d" />
      <path d="M25 42q1 12 7 19" fill="none" stroke="#fffbe0" strokeWidth="5" />
      <path d={STAR} transform="translate(60 44) scale(.9)" fill="#fff" stroke="none" />
      <path
        d="M14-4q1 7 8 8-7 1-8 8-1-7-8-8 7-1 8-8zm90 2q1 6 7 7-6 1-7 7-1-6-7-7 6-1 7-7z"
        fill="#fff"
        strokeWidth="2"
      />
    </>
  ),
  rim: '#f0a020',
  trim: (
    <g strokeWidth="2">
      <path d="m60 19 7 6-7 6-7-6z" fill="#ff6f8a" />
      <path d="M32 21a4 4 0 1 0 .1 0zm56 0a4 4 0 1 0 .1 0z" fill="#8fdcff" />
    </g>
  ),
};
