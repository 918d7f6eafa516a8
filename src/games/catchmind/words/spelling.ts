import { matchKey } from '../../../rooms/matchKey.ts';

/** Marks that these scripts may be written without. Elsewhere, as in Thai or kana, a mark is part of the letter. */
const OPTIONAL_MARKS = /(?<=[\p{Script=Latin}\p{Script=Greek}\p{Script=Hebrew}\p{Script=Arabic}])\p{M}+/gu;
const SPELT_OUT: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ',
  ё: 'е',
};
const SPECIAL_LETTERS = new RegExp(`[${Object.keys(SPELT_OUT).join('')}]`, 'g');

/** Lower-case text as a keyboard without its accents types it: `fussball`, `pinata`. */
export function withoutAccents(text: string): string {
  return text
    .replace(SPECIAL_LETTERS, (letter) => SPELT_OUT[letter] ?? letter)
    .normalize('NFD')
    .replace(OPTIONAL_MARKS, '')
    .normalize('NFC');
}

/** Korean word lists mark a verb's object with a tilde and its particle: `~을 보다`. */
const OBJECT_MARK = /^[~～…]\s*[가-힣]{1,2}\s+(?=[가-힣])/;

/** The keys that count for an answer. German also writes ü as ue. */
export function spellingsOf(answer: string): string[] {
  const key = matchKey(answer);
  const keys = [key, key.replace(/[äöü]/g, '$&e'), matchKey(answer.replace(OBJECT_MARK, ''))];
  return [...new Set(keys.map(withoutAccents))];
}
