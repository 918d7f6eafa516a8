import Papa from 'papaparse';
import { cleanText } from '../../../../rooms/text';
import { fieldText, readAnkiSettings } from './anki';
import { BRACKETED } from './forms';
import { splitAtSign, splitPair } from './pairs';
import { areInTwoScripts } from './script';
import { refusal, shareOf, SHEET_LIMITS, tidyRows, type Refusal, type Row, type Sheet } from './sheet';

/** In order of how surely each means a column: a comma may be part of a phrase, a tab never is. */
const DELIMITERS = ['\t', '|', ';', ','];
const ANY_DELIMITER = /[\t;,，、]/;
const QUOTED = /"[^"]*"/g;
/** Excel's line that names the delimiter, a comment, a rule, and the fence around a list copied from a chat. */
const NOT_WORDS = /^(?:"?sep=."?|#+ .*|```\w*|[|:]?[ :]*[-=_*]{3}[-=_*|: ]*)[ \t,;]*$/gim;
const NUMBER_MARK = /^(\d{1,4}[.)](?!\d)|\(\d{1,4}\)|[①-⑳])\s*(?=\S)/;
const BARE_NUMBER = /^(\d{1,4})\s+(?=\p{L})/u;
const BULLET = /^(?:[-*]\s+|[•·▪◦●○■□☐✓]\s*)(?=\S)/;
/** A line this long is not one word with its meaning. */
const LONGEST_PAIR = 1000;

function occursOver(most: number, pattern: RegExp, text: string): boolean {
  let count = 0;
  while (count <= most && pattern.test(text)) count++;
  return count > most;
}

/** A spreadsheet may save a million empty rows below its words. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ' \t\r\n,;'.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

/** Splits at a separator, but not inside brackets. */
function splitOutsideNotes(text: string, separator: string | RegExp): string[] {
  let start = 0;
  return text
    .replace(BRACKETED, (note) => '_'.repeat(note.length))
    .split(separator)
    .map((part) => text.slice(start, (start += part.length + 1) - 1));
}

/** Quizlet can put a whole set on one line, as `cat,고양이;dog,개`. So do people, as `cat: 고양이, dog: 개`. */
function cardsOnOneLine(line: string): string[] | null {
  const isCard = (part: string): boolean => {
    const [word = '', meaning = ''] = splitPair(part.trim().slice(0, LONGEST_PAIR)) ?? [];
    return (
      /\S\s*[\t,]\s*\S/.test(part) || splitAtSign(part.trim()) !== null || areInTwoScripts(word, meaning)
    );
  };
  const ways = [';', ','].map((between) => splitOutsideNotes(line, between).filter((part) => part.trim()));
  return ways.find((parts) => parts.length > 1 && shareOf(parts, isCard) > 0.5) ?? null;
}

/** The delimiter that most lines have outside quotes, or null if the lines are `word: meaning` or the like. */
function delimiterOf(text: string): string | null {
  const lines = text
    .replace(QUOTED, '_')
    .split('\n')
    .map((line) => line.slice(0, LONGEST_PAIR).trim().replace(NUMBER_MARK, '').replace(BULLET, ''))
    .filter((line) => /[^\s,;]/.test(line));
  const shares = DELIMITERS.map((delimiter) =>
    shareOf(lines, (line) => line.replace(BRACKETED, '').includes(delimiter)),
  );
  const most = Math.max(...shares);
  const pairs = shareOf(
    lines,
    (line) => splitPair(splitOutsideNotes(line, ANY_DELIMITER)[0]?.trim() ?? '') !== null,
  );
  // In `bat (animal),박쥐` the comma parts the columns; in `candle: 양초, 초` it parts two meanings.
  const signs = shareOf(lines, (line) => {
    const [word = '', meaning = ''] = splitPair(line) ?? [];
    return meaning !== '' && !ANY_DELIMITER.test(word.replace(BRACKETED, ''));
  });
  if (pairs > 0.5 && signs > 0.5 && signs >= most && (shares[0] ?? 0) < 0.5) return null;
  return most > 0 ? (DELIMITERS[shares.indexOf(most)] ?? ',') : ',';
}

/** Joins the cells that a comma inside an unquoted note has parted: `(눈`, `얼음) 녹다`. */
function withNotesWhole(cells: string[], delimiter: string): string[] {
  const whole: string[] = [];
  for (const [at, cell] of cells.entries()) {
    const isOpen = /\([^)]*$/.test(whole.at(-1)?.slice(-100) ?? '');
    const closes = isOpen && /^[^(]*\)/.test(cells.slice(at, at + 6).join(''));
    whole.push(closes ? `${whole.pop()}${delimiter}${cell}` : cell);
  }
  return whole;
}

function delimitedRows(text: string, delimiter: string): Row[] | Refusal {
  // People type a space after a comma, which would make the quotes that follow it part of the word.
  const tight = text.replace(new RegExp(`(^|[${delimiter}]) +"`, 'gm'), '$1"');
  let { data, errors } = Papa.parse<string[]>(tight, { delimiter, newline: '\n' });
  // Quizlet quotes nothing, so a definition may begin with a quotation mark.
  if (delimiter === '\t' && errors.some(({ code }) => code === 'InvalidQuotes')) {
    ({ data, errors } = Papa.parse<string[]>(tight, { delimiter, newline: '\n', fastMode: true }));
  }
  const rows: Row[] = [];
  let line = 1;
  for (const [index, cells] of data.entries()) {
    if (errors.some((error) => error.type === 'Quotes' && error.row === index)) {
      return refusal('unclosed-quote', line, cleanText(text.split('\n', line).at(-1)?.slice(0, 100) ?? ''));
    }
    // A spreadsheet ends its shorter rows with commas too, but types no space after one.
    const continues = cells.length > 2 && cells.at(-1)?.trim() === '' && /^ \S/.test(cells.at(-2) ?? '');
    rows.push({ line, continues, cells: delimiter === '\t' ? cells : withNotesWhole(cells, delimiter) });
    line += cells.join('').split('\n').length;
  }
  return rows;
}

/** A typed list may mix its separators: a line without the usual one is split at its own. */
function splitLoneCell(cell: string): string[] {
  const parts = splitOutsideNotes(cell, /[\t;，、]|,(?!\d{3}\b)/);
  if (parts.length > 1 || cell.length > LONGEST_PAIR) return parts;
  const [word = '', meaning = ''] = splitAtSign(cell.trim()) ?? [];
  return areInTwoScripts(word, meaning) ? [word, meaning] : [cell];
}

/** Drops bullets, and moves the numbers of a numbered list into a column of their own. */
function withoutListMarks(rows: Row[], split: (first: string) => string[]): Row[] {
  const firsts = rows.map(({ cells }) => (cells[0] ?? '').trim().replace(BULLET, ''));
  const filled = firsts.filter(Boolean);
  // Without a full stop, only rising numbers are a list's: `7 dwarfs` is a word.
  const numbers = filled.flatMap((first) => BARE_NUMBER.exec(first)?.[1] ?? []).map(Number);
  const rising =
    numbers.length > 2 && numbers.every((number, at) => at === 0 || number > (numbers[at - 1] ?? 0));
  const mark = [NUMBER_MARK, ...(rising ? [BARE_NUMBER] : [])].find(
    (pattern) => shareOf(filled, (first) => pattern.test(first)) >= 0.5,
  );
  return rows.map(({ cells, ...row }, at) => {
    const first = firsts[at] ?? '';
    const number = mark ? [mark.exec(first)?.[1] ?? ''] : [];
    const rest = mark ? first.replace(mark, '') : first;
    return { ...row, cells: [...number, ...(cells.length === 1 ? split(rest) : [rest, ...cells.slice(1)])] };
  });
}

/** Typed or pasted text, or a text file's, as a table. */
export function sheetOfText(given: string): Sheet | Refusal {
  if (given.length > SHEET_LIMITS.bytes) return refusal('file-too-large');
  const tooManyLines = occursOver(SHEET_LIMITS.rows, /[^\s,;"].*/g, given);
  if (tooManyLines || occursOver(SHEET_LIMITS.cells, /[^\s,;"][^\r\n\t,;]*/g, given))
    return refusal('too-many-words');

  const anki = readAnkiSettings(
    withoutEmptyEnd(given)
      .replace(/^\ufeff+/, '')
      .replace(/\r\n?|[\u2028\u2029]/g, '\n'),
  );
  const lines = anki.text.replace(NOT_WORDS, '');
  const oneLine = !lines.trim().includes('\n');
  const text = (oneLine && cardsOnOneLine(lines.trim())?.join('\n')) || lines;
  const delimiter = anki.delimiter ?? delimiterOf(text);

  if (delimiter === null) {
    const rows = text
      .split('\n')
      .map((line, at) => ({ line: at + 1, cells: [line.replace(/^"(.*)"$/, '$1')] }));
    const split = (line: string): string[] => splitPair(line.slice(0, LONGEST_PAIR)) ?? splitLoneCell(line);
    const paired = withoutListMarks(rows, split);
    // A lone `word: meaning` is one row, where a lone `word, word` is two words.
    return { rows: tidyRows(paired, { oneLineIsAList: false }) };
  }
  const rows = delimitedRows(text, delimiter);
  if (!Array.isArray(rows)) return rows;
  if (!anki.html && !anki.delimiter) return { rows: tidyRows(withoutListMarks(rows, splitLoneCell)) };
  const fields = rows.map(({ line, cells }) => ({ line, cells: anki.html ? cells.map(fieldText) : cells }));
  return { rows: tidyRows(fields, { oneLineIsAList: false }), unusedColumns: anki.unusedColumns };
}
