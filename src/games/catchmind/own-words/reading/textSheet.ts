import Papa from 'papaparse';
import { cleanText } from '../../../../rooms/text';
import { fieldText, readAnkiSettings } from './anki';
import { splitOutsideNotes } from './forms';
import { withoutListMarks } from './listMarks';
import { LONGEST_PAIR, splitAtSign, splitPair } from './pairs';
import { areInTwoScripts } from './script';
import { delimiterOf, entriesOnOneLine } from './separators';
import { refusal, SHEET_LIMITS, tidyRows, type ListRefusal, type Row, type Sheet } from './sheet';

/** Excel's line that names the delimiter, a comment, a rule, and the fence around a list copied from a chat. */
const NOT_WORDS = /^(?=.{1,500}$)(?:"?sep=."?|#+ .*|```\w*|[|:]?[ :]*[-=_*]{3}[-=_*|: ]*)[ \t,;]*$/gim;
/** A spreadsheet may save sixteen thousand empty columns beside its words. */
const EMPTY_COLUMNS = /,{100,}|;{100,}|\t{100,}/g;

/** A text this long is slow to read, and with more rows than this it is a dictionary. */
const LONG_TEXT = { characters: 500_000, rows: 2500 };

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

/** Rejoins cells that were split at a comma inside an unquoted note: `(눈` and `얼음) 녹다`. */
function withNotesWhole(cells: string[], delimiter: string): string[] {
  const whole: string[] = [];
  for (const [at, cell] of cells.entries()) {
    const isOpen = /\([^)]*$/.test(whole.at(-1)?.slice(-100) ?? '');
    const closes = isOpen && /^[^(]*\)/.test(cells.slice(at, at + 6).join(''));
    whole.push(closes ? `${whole.pop()}${delimiter}${cell}` : cell);
  }
  return whole;
}

function delimitedRows(text: string, delimiter: string): Row[] | ListRefusal {
  // People type a space after a comma, which would make the quotes that follow it part of the word.
  const tight = text.replace(new RegExp(`(^|[${delimiter}]) +"`, 'gm'), '$1"');
  let { data, errors } = Papa.parse<string[]>(tight, { delimiter, newline: '\n' });
  // Quizlet quotes nothing, so a definition may begin with a quotation mark.
  if (delimiter === '\t' && errors.some(({ code }) => code === 'InvalidQuotes')) {
    ({ data, errors } = Papa.parse<string[]>(tight, { delimiter, newline: '\n', fastMode: true }));
  }
  const rows: Row[] = [];
  let line = 1;
  const badRow = errors.find(({ type }) => type === 'Quotes')?.row;
  for (const [index, cells] of data.entries()) {
    if (index === badRow) {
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

/** Typed or pasted text, or a text file's, as a table. */
export function sheetOfText(given: string): Sheet | ListRefusal {
  if (given.length > SHEET_LIMITS.bytes) return refusal('file-too-large');
  const mostRows = given.length > LONG_TEXT.characters ? LONG_TEXT.rows : SHEET_LIMITS.rows;
  const tooManyLines = occursOver(mostRows, /[^\s,;"].*/g, given);
  if (tooManyLines || occursOver(SHEET_LIMITS.cells, /[^\s,;"][^\r\n\t,;]*/g, given))
    return refusal('too-many-words');

  const plain = withoutEmptyEnd(given)
    .replace(/^\ufeff+/, '')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(EMPTY_COLUMNS, (run) => run.slice(0, SHEET_LIMITS.columns));
  // Empty rows take time to read too.
  if (occursOver(SHEET_LIMITS.cells, /\n/g, plain)) return refusal('file-too-large');

  const anki = readAnkiSettings(plain);
  const lines = anki.text.replace(NOT_WORDS, '');
  const oneLine = !lines.trim().includes('\n');
  const text = (oneLine && entriesOnOneLine(lines.trim())?.join('\n')) || lines;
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
