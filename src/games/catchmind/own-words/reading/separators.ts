import { BRACKETED, splitOutsideNotes } from './forms';
import { withoutListMark } from './listMarks';
import { bracketsAreNotes, LONGEST_PAIR, splitAtSign, splitPair } from './pairs';
import { areInTwoScripts } from './script';
import { shareOf } from './sheet';

/** The most reliable first: a comma may be part of a phrase, but a tab never is. */
const DELIMITERS = ['\t', '|', ';', ','];
const ANY_DELIMITER = /[\t;,，、]/;
const QUOTED = /"[^"]*"/g;
/** Between the words of `cat / dog / fox`, `cat · dog · fox` and `1. cat 2. dog 3. fox`. */
const BETWEEN_WORDS = [/[/·•]/, / (?=\d{1,3}[.)] )/];

function isWordWithMeaning(text: string): boolean {
  const start = text.trim().slice(0, LONGEST_PAIR);
  const [word = '', meaning = ''] = splitPair(start) ?? [];
  return /\S\s*[\t,]\s*\S/.test(start) || splitAtSign(start) !== null || areInTwoScripts(word, meaning);
}

/**
 * The entries of a list that is all on one line, unless it is plain words between delimiters. Quizlet can write
 * `cat,고양이;dog,개`, and people write `cat: 고양이, dog: 개` or `cat / dog / fox`.
 */
export function entriesOnOneLine(line: string): string[] | null {
  const partsAt = (separator: string | RegExp): string[] =>
    splitOutsideNotes(line, separator).filter((part) => part.trim());
  const cards = [';', ',']
    .map(partsAt)
    .find((parts) => parts.length > 1 && shareOf(parts, isWordWithMeaning) > 0.5);
  if (cards || ANY_DELIMITER.test(line)) return cards ?? null;
  return BETWEEN_WORDS.map(partsAt).find((parts) => parts.length > 2) ?? null;
}

/**
 * In `candle: 양초, 초` the comma separates two meanings. In `bat (animal),박쥐` and `bat,박쥐: a note` it separates columns.
 */
function arePairs(lines: readonly string[], delimitedShare: number): boolean {
  const beginsWithPair = (line: string): boolean =>
    splitPair(splitOutsideNotes(line, ANY_DELIMITER)[0]?.trim() ?? '') !== null;
  const isWholePair = (line: string): boolean => {
    const [word = '', meaning = ''] = splitPair(line) ?? [];
    return meaning !== '' && !ANY_DELIMITER.test(word.replace(BRACKETED, ''));
  };
  const pairShare = shareOf(lines, isWholePair);
  return (
    pairShare > 0.5 &&
    pairShare >= delimitedShare &&
    shareOf(lines, beginsWithPair) > 0.5 &&
    !bracketsAreNotes(lines)
  );
}

/** The delimiter that most lines have outside quotes, or null if the lines are `word: meaning` or the like. */
export function delimiterOf(text: string): string | null {
  const lines = text
    .replace(QUOTED, '_')
    .split('\n')
    .map((line) => withoutListMark(line.slice(0, LONGEST_PAIR).trim()))
    .filter((line) => /[^\s,;]/.test(line));
  const shareWith = (delimiter: string): number =>
    shareOf(lines, (line) => line.replace(BRACKETED, '').includes(delimiter));
  const shares = DELIMITERS.map(shareWith);
  const most = Math.max(...shares);
  if (shareWith('\t') < 0.5 && arePairs(lines, most)) return null;
  return most > 0 ? (DELIMITERS[shares.indexOf(most)] ?? ',') : ',';
}
