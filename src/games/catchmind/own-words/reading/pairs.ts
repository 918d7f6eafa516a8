import { BRACKETED } from './forms';
import { areInTwoScripts, scriptOf } from './script';

/** A colon that is not a time's, a dash with room beside it, an equals sign or an arrow. */
const SIGN =
  /\s*(?:::?(?!\d\d\b|\/\/)|：|[-=]+>|[=→⇒–—]|\s-+\s|\s-+(?=\p{L})|(?<=\p{L})-+\s|\.{3,}(?=.*\p{L}))\s*/u;
const WIDE_GAP = /[ \u00a0]{2,}|\u3000+/;
const LAST_BRACKETS = /^([^(（]*[^(（\s])\s*[(（]([^()（）]+)[)）]$/;

function splitAt(line: string, separator: RegExp): string[] | null {
  // A sign inside a note parts nothing.
  const found = separator.exec(line.replace(BRACKETED, (note) => '_'.repeat(note.length)));
  const rest = found ? line.slice(found.index + found[0].length) : '';
  return found && found.index > 0 && rest !== '' ? [line.slice(0, found.index), rest] : null;
}

/** `fire truck 소방차`, and `apple-사과`: where a space or hyphen has another script after it. */
function splitAtScript(line: string): string[] | null {
  const masked = line.replace(BRACKETED, (note) => '_'.repeat(note.length));
  const words = [...masked.matchAll(/[^\s-]+/g)].filter(([word]) => scriptOf(word) !== null);
  const [first] = words;
  const other = first && words.find(([word]) => areInTwoScripts(first[0], word));
  return other ? [line.slice(0, other.index).replace(/[\s-]+$/, ''), line.slice(other.index)] : null;
}

/** A line as a word and what follows it, if it is written as `word: meaning`, `word - meaning` or with a wide gap. */
export function splitAtSign(line: string): string[] | null {
  const atSign = splitAt(line, SIGN);
  if (atSign) return atSign;
  const columns = line.split(WIDE_GAP);
  return columns.length > 1 ? columns : null;
}

/** The same, or as `word meaning` in two scripts, or as `word (meaning)`. */
export function splitPair(line: string): string[] | null {
  return splitAtSign(line) ?? splitAtScript(line) ?? LAST_BRACKETS.exec(line)?.slice(1) ?? null;
}
