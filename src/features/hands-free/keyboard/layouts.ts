/** Rows hold seven keys at most, so that any key is three steps or fewer from the middle of its row. */
export const LAYOUTS = {
  latin: { sign: 'ABC', rows: ['abcdefg', 'hijklmn', 'opqrstu', "vwxyz'-"] },
  hangul: {
    sign: '한글',
    rows: ['ㄱㄴㄷㄹㅁㅂㅅ', 'ㅇㅈㅊㅋㅌㅍㅎ', 'ㅏㅓㅗㅜㅡㅣㅐ', 'ㅑㅕㅛㅠㅔㅒㅖ', 'ㄲㄸㅃㅆㅉ'],
  },
  digits: { sign: '123', rows: ['12345', '67890', '.,?!:/-', '_@#=&;+'] },
} as const;

export type KeyboardLayout = keyof typeof LAYOUTS;

/** The row that steps start from after `key`: in Hangul the vowels follow a consonant, and consonants a vowel. */
export function rowAfter(layout: KeyboardLayout, key: string): number {
  if (layout === 'hangul') return /[ㄱ-ㅎ]/.test(key) ? 2 : 0;
  return layout === 'latin' ? 1 : 0;
}
