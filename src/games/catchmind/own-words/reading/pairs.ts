import { withNotesMasked } from './forms';
import { areInTwoScripts, scriptOf } from './script';

/** A line this long is not one word with its meaning. */
export const LONGEST_PAIR = 1000;

/** A colon that is not a time's, a dash with room beside it, an equals sign or an arrow. */
const SIGN =
  /\s*(?:::?(?!\d\d\b|\/\/)|：|[-=]+>|[=→⇒–—]|\s-+\s|\s-+(?=\p{L})|(?<=\p{L})-+\s|\.{3,}(?=.*\p{L}))\s*/u;
const SPACED_DASH = /\s[-–—]\s/;
/** A Korean textbook puts one syllable for the part of speech before a meaning: `cat 명 고양이`. */
const AFTER_PART_OF_SPEECH = /(?<=^[명동형부]) /;
const WIDE_GAP = /[ \u00a0]{2,}|\u3000+/;
const LAST_BRACKETS = /^([^(（]*[^(（\s])\s*[(（]([^()（）]+)[)）]$/;

function splitAt(line: string, separator: RegExp): string[] | null {
  // A separator inside a bracketed note does not count.
  const found = separator.exec(withNotesMasked(line));
  const rest = found ? line.slice(found.index + found[0].length) : '';
  return found && found.index > 0 && rest !== '' ? [line.slice(0, found.index), rest] : null;
}

/** `fire truck 소방차`, and `apple-사과`: wherever a space or hyphen has another script after it. */
function splitAtScript(line: string): string[] | null {
  const masked = withNotesMasked(line);
  const words = [...masked.matchAll(/[^\s-]+/g)].filter(([word]) => scriptOf(word) !== null);
  const changes = words.filter(([word], at) => areInTwoScripts(words[at - 1]?.[0] ?? '', word));
  const starts = [0, ...changes.map(({ index }) => index)];
  const cells = starts.map((start, at) => line.slice(start, starts[at + 1]).replace(/[\s-]+$/, ''));
  return cells.length > 1 ? cells.flatMap((cell) => cell.split(AFTER_PART_OF_SPEECH)) : null;
}

/** A line as a word and what follows it, if it is written as `word: meaning`, `word - meaning` or with a wide gap. */
export function splitAtSign(line: string): string[] | null {
  const atSign = splitAt(line, SIGN);
  // More dashes may separate further columns: `cat - 고양이 - I have a cat.`
  if (atSign) return atSign.flatMap((part) => splitAt(part, SPACED_DASH) ?? part);
  const columns = line.split(WIDE_GAP);
  if (columns.length === 1) return null;
  // The gap may separate two blocks, each with a word and its meaning.
  const blocks = columns.map((column) => splitAtScript(column) ?? []);
  return blocks.every(({ length }) => length === 2) ? blocks.flat() : columns;
}

/** Like `splitAtSign`, but also splits `word meaning` in two scripts, and `word (meaning)`. */
export function splitPair(line: string): string[] | null {
  return splitAtSign(line) ?? splitAtScript(line) ?? LAST_BRACKETS.exec(line)?.slice(1) ?? null;
}

/** Whether brackets tell a word's senses apart, as in `bat (animal)` and `bat (sport)`, rather than translate it. */
export function bracketsAreNotes(lines: readonly string[]): boolean {
  const words = lines.flatMap((line) => {
    const [, word = '', note = ''] = LAST_BRACKETS.exec(line) ?? [];
    return word !== '' && !splitAtSign(line) && !splitAtScript(line) && !areInTwoScripts(word, note)
      ? word
      : [];
  });
  return words.length > lines.length / 2 && new Set(words).size <= words.length * 0.8;
}
