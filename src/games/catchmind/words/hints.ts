import { getChoseong } from 'es-hangul';
import type { Random } from '../../../core/random.ts';

const SYLLABLE = /[가-힣]/;
const LETTER = /[\p{L}\p{N}\p{M}]/u;

/** Spaces and punctuation show from the start, unless they are all that the word has. */
function isHidden(character: string, word: string): boolean {
  return LETTER.test(word) ? LETTER.test(character) : character !== ' ';
}

/** The places that hints will open, in order: every Hangul syllable, and half of the other letters. */
export function planHints(word: string, random: Random): number[] {
  const hidden = [...word]
    .map((character, place) => ({ character, place, order: random.next() }))
    .filter(({ character }) => isHidden(character, word))
    .sort((a, b) => a.order - b.order);
  const letters = hidden.filter(({ character }) => !SYLLABLE.test(character));
  const keptBack = letters.slice(Math.floor(letters.length / 2));
  return hidden.filter((cell) => !keptBack.includes(cell)).map(({ place }) => place);
}

/** Whether a word's first letter is of a script that runs from right to left. */
export function isRightToLeft(word: string): boolean {
  return /^\P{L}*[\p{Script=Hebrew}\p{Script=Arabic}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Nko}]/u.test(
    word,
  );
}

/** The word as a guesser sees it. An opened syllable shows only its initial consonant. */
export function hintCells(word: string, opened: readonly number[]): (string | null)[] {
  return [...word].map((character, place) => {
    if (!isHidden(character, word)) return character;
    if (!opened.includes(place)) return null;
    return SYLLABLE.test(character) ? getChoseong(character) : character;
  });
}
