import Papa from 'papaparse';
import { cleanText } from '../../../rooms/text.ts';
import { decodeText } from './decodeText.ts';
import { checkOwnWords, type OwnWordProblem } from './ownWords.ts';
import { readTable, type Row } from './wordTable.ts';
import type { OwnWord } from './word.ts';

/** Several times the largest list that the limits allow. */
export const MAX_WORD_FILE_BYTES = 4 * 1024 * 1024;

export type WordFileProblem = OwnWordProblem | 'empty' | 'not-text' | 'file-too-large' | 'unclosed-quote';

export type WordFile =
  /** `header` is the heading row that was left out, for the preview to mention. */
  | { ok: true; words: OwnWord[]; header: string[] | null; duplicates: number }
  | { ok: false; problem: WordFileProblem; line: number | null; value: string | null };

/** In order of how surely each means a column: a comma may be part of a phrase, a tab never is. */
const DELIMITERS = ['\t', ';', ','];
const QUOTED = /"[^"]*"/g;
/** Excel's line that names the delimiter, a comment, and the fence around a list copied from a chat. */
const NOT_WORDS = /^(?:sep=.|# .*|```\w*)[ \t]*$/gim;

function failure(
  problem: WordFileProblem,
  line: number | null = null,
  value: string | null = null,
): WordFile {
  return { ok: false, problem, line, value };
}

/** The delimiter that most lines have outside quotes. */
function delimiterOf(text: string): string {
  const lines = text.replace(QUOTED, '_').split('\n');
  const counts = DELIMITERS.map(
    (delimiter) => lines.filter((line) => line.trim().includes(delimiter)).length,
  );
  return DELIMITERS[counts.indexOf(Math.max(...counts))] ?? ',';
}

/** The rows that hold something, or the line on which a quote is left open. */
function splitRows(text: string): Row[] | number {
  const delimiter = delimiterOf(text);
  // People type a space after a comma, which would make the quotes that follow it part of the word.
  const tight = text.replace(new RegExp(`(^|${delimiter}) +"`, 'gm'), '$1"');
  const { data, errors } = Papa.parse<string[]>(tight, { delimiter, newline: '\n' });
  const rows: Row[] = [];
  let line = 1;
  for (const [index, cells] of data.entries()) {
    if (errors.some((error) => error.type === 'Quotes' && error.row === index)) return line;
    // A typed list may mix its separators, and a spreadsheet cell may hold several answers.
    const parts = cells.map((cell) => cell.split(/[\t;,，、]/).map(cleanText));
    if (parts.flat().some((part) => part !== '')) rows.push({ line, cells: parts });
    line += cells.join('').split('\n').length;
  }
  return rows;
}

/** One line is a list of words. Of several lines, each is a word followed by its other accepted answers. */
export function readWordText(pasted: string): WordFile {
  if (pasted.length > MAX_WORD_FILE_BYTES) return failure('file-too-large');
  const text = pasted
    .replace(/^\ufeff+/, '')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(NOT_WORDS, '');
  const rows = splitRows(text);
  if (typeof rows === 'number')
    return failure('unclosed-quote', rows, cleanText(text.split('\n')[rows - 1] ?? ''));

  const { header, entries } = readTable(rows);
  const checked = checkOwnWords(entries.map((entry) => entry.forms));
  if (!checked.ok) return failure(checked.problem, entries[checked.row]?.line, checked.value);
  return checked.words.length > 0 ? { ...checked, header } : failure('empty');
}

export function readWordFile(bytes: Uint8Array): WordFile {
  if (bytes.length > MAX_WORD_FILE_BYTES) return failure('file-too-large');
  const text = decodeText(bytes);
  return text === null ? failure('not-text') : readWordText(text);
}
