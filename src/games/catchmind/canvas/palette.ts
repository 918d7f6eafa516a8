import type { Language } from '../../../platform/language';

export type Swatch = { hex: string } & Record<Language, string>;

export const PAPER = 0;
export const BLACK = 3;

/** A drawing names its colours by their index here, so the order is part of the protocol. */
export const PALETTE: readonly Swatch[] = [
  { hex: '#ffffff', en: 'White', ko: '하양' },
  { hex: '#c4c4cc', en: 'Light grey', ko: '밝은 회색' },
  { hex: '#6e6e7a', en: 'Grey', ko: '회색' },
  { hex: '#1c1a22', en: 'Black', ko: '검정' },
  { hex: '#ff8f8f', en: 'Coral', ko: '산호색' },
  { hex: '#e8262d', en: 'Red', ko: '빨강' },
  { hex: '#ffd2ad', en: 'Apricot', ko: '살구색' },
  { hex: '#ff8416', en: 'Orange', ko: '주황' },
  { hex: '#fff3a1', en: 'Cream', ko: '연노랑' },
  { hex: '#ffd21f', en: 'Yellow', ko: '노랑' },
  { hex: '#9be05a', en: 'Lime', ko: '연두' },
  { hex: '#1f9d4b', en: 'Green', ko: '초록' },
  { hex: '#8fe8d2', en: 'Mint', ko: '민트' },
  { hex: '#0f7c78', en: 'Teal', ko: '청록' },
  { hex: '#8fd4ff', en: 'Sky blue', ko: '하늘색' },
  { hex: '#1f6fe5', en: 'Blue', ko: '파랑' },
  { hex: '#aab4ff', en: 'Periwinkle', ko: '연파랑' },
  { hex: '#22307e', en: 'Navy', ko: '남색' },
  { hex: '#d4b0ff', en: 'Lilac', ko: '연보라' },
  { hex: '#8438d6', en: 'Purple', ko: '보라' },
  { hex: '#ffb8dc', en: 'Pink', ko: '분홍' },
  { hex: '#e0368f', en: 'Magenta', ko: '자홍' },
  { hex: '#cf9a5f', en: 'Tan', ko: '황토색' },
  { hex: '#7a4522', en: 'Brown', ko: '갈색' },
];
