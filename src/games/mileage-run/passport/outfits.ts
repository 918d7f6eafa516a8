import type { Texts } from '../../../platform/language';

/** SVG path data around the middle of the head, which is 42 in radius and faces right. */
export interface OutfitPath {
  path: string;
  fill: string;
}

export interface Outfit {
  /** Saved in passports, so it never changes. */
  id: string;
  name: Texts<string>;
  /** In mileage. */
  price: number;
  top: string;
  sleeves: string;
  legs: string;
  shoes: string;
  pack: string;
  scarf: string;
  /** Drawn behind the head, and over it. */
  hood: readonly OutfitPath[];
  hat: readonly OutfitPath[];
}

function disc(x: number, y: number, radius: number, fill: string): OutfitPath {
  return {
    path: `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`,
    fill,
  };
}

export const FIRST_OUTFIT: Outfit = {
  id: 'backpacker',
  name: { en: 'Backpacker', ko: '배낭여행자' },
  price: 0,
  top: '#ff7a66',
  sleeves: '#ff7a66',
  legs: '#1763b3',
  shoes: '#fff',
  pack: '#62cf87',
  scarf: '#fff7e8',
  hood: [],
  hat: [
    { path: 'M-40-22Q-38-58 0-58T38-24Z', fill: '#ffc53d' },
    { path: 'M-42-26Q0-36 40-28l16 14Q0-24-56-8Z', fill: '#ffefb8' },
  ],
};

export const OUTFITS: readonly Outfit[] = [
  FIRST_OUTFIT,
  {
    id: 'pilot',
    name: { en: 'Pilot', ko: '파일럿' },
    price: 1000,
    top: '#1763b3',
    sleeves: '#1763b3',
    legs: '#66556d',
    shoes: '#33203b',
    pack: '#ffc53d',
    scarf: '#fff',
    hood: [],
    hat: [
      { path: 'M-38-30-50-46Q0-70 48-58L38-32Z', fill: '#fff' },
      { path: 'M-41-32 40-34v14l-82 4Z', fill: '#1763b3' },
      { path: 'M10-20 40-24q18 2 22 12Z', fill: '#33203b' },
      disc(20, -44, 8, '#ffc53d'),
    ],
  },
  {
    id: 'ninja',
    name: { en: 'Ninja', ko: '닌자' },
    price: 3000,
    top: '#6338c2',
    sleeves: '#6338c2',
    legs: '#66556d',
    shoes: '#b99bff',
    pack: '#b99bff',
    scarf: '#ee4f3d',
    hood: [{ path: 'M-40-22-72-40l4 18-8 16Z', fill: '#ee4f3d' }],
    hat: [
      { path: 'M41-14A43 45 0 1 0 40 17Q10 22-10 14V-14Z', fill: '#6338c2' },
      { path: 'M-38-30H34l8 16h-86Z', fill: '#ee4f3d' },
    ],
  },
  {
    id: 'panda',
    name: { en: 'Panda', ko: '판다' },
    price: 6000,
    top: '#fff',
    sleeves: '#66556d',
    legs: '#66556d',
    shoes: '#33203b',
    pack: '#62cf87',
    scarf: '#ee4f3d',
    hood: [disc(-30, -48, 16, '#66556d'), disc(28, -52, 15, '#66556d')],
    hat: [
      { path: 'M45-14A47 49 0 1 0 0 44Q-20 30-16 0T45-14Z', fill: '#fff' },
      disc(2, -36, 6, '#66556d'),
      disc(26, -35, 5, '#66556d'),
    ],
  },
  {
    id: 'astronaut',
    name: { en: 'Astronaut', ko: '우주비행사' },
    price: 10_000,
    top: '#fff',
    sleeves: '#fff',
    legs: '#ece2ff',
    shoes: '#ff7a66',
    pack: '#6cc4f8',
    scarf: '#ff7a66',
    hood: [{ path: 'M-34-40l-10-22', fill: '#fff' }, disc(-46, -66, 7, '#ff7a66'), disc(0, -4, 54, '#fff')],
    hat: [disc(6, -2, 43, '#d8f0ff26'), disc(-42, 2, 12, '#6cc4f8')],
  },
];
