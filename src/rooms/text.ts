/** Control characters, direction overrides, and blank characters that count as letters. Joiners stay, for emoji. */
const INVISIBLE =
  /[\p{Cc}\u00ad\u115f\u1160\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\u2800\u3164\ufeff\uffa0]/gu;
/** Stacked accents spill over the lines around them. */
const STACKED_MARKS = /(\p{M}{3})\p{M}+/gu;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;

/** A name, word or message as it is kept and shown: composed, on one line, and empty if nothing shows. */
export function cleanText(text: string): string {
  const cleaned = text
    .normalize('NFC')
    .replace(/[\t\n\r]/g, ' ')
    .replace(INVISIBLE, '')
    .replace(STACKED_MARKS, '$1')
    .replace(/\s+/g, ' ')
    .trim();
  return VISIBLE.test(cleaned) ? cleaned : '';
}

/** Code points, so that a Hangul syllable and a plain emoji each count once. */
export function countCharacters(text: string): number {
  return [...text].length;
}
