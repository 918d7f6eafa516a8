import { matchKey } from '../../../rooms/matchKey.ts';

export interface Row {
  /** From 1, in the file. */
  line: number;
  /** Each cell's answers. */
  cells: string[][];
}

export interface WordTable {
  header: string[] | null;
  entries: { line: number; forms: string[] }[];
}

const ANSWER_HEADING =
  /^(?:(?:word|term|answer|synonym|translation|meaning|definition|alias|alternative|keyword)s?|(?:other|accepted)answers|wordlist|vocabulary|vocab|(?:english|korean)(?:word)?|en|ko|(?:영|영어|한국어|한글)?(?:단어|낱말|뜻)|단어목록|제시어|어휘|정답|다른정답|의미|번역|영어|한국어|한글|유의어|동의어|비슷한말)\d*$/;
/** Columns that a teacher's sheet has beside the words, and that must not become accepted answers. */
const OTHER_HEADING =
  /^(?:|#|no|number|id|index|category|topic|level|unit|notes?|remarks?|comments?|memo|메모|번호|순번|연번|분류|주제|난이도|단원|비고|품사)$/;
/** This makes a row a heading whatever stands beside it; `answer` may as well be a word to learn. */
const WORD_HEADING = /^(?:words?|단어|낱말|제시어)$/;
const ROW_NUMBER = /^\d+[.)]?$/;
const LIST_MARK = /^(?:\d+[.)]|[-*•·])\s+/;
/** A title and a date may stand above the heading row. */
const MOST_TITLE_ROWS = 3;

function headings(row: Row): string[] {
  return row.cells.map((cell) => matchKey(cell.join('')));
}

function isHeader(row: Row): boolean {
  const keys = headings(row);
  const known = keys.filter((key) => ANSWER_HEADING.test(key) || OTHER_HEADING.test(key));
  const plainlyHeading = known.length === keys.length || keys.some((key) => WORD_HEADING.test(key));
  return plainlyHeading && keys.some((key) => ANSWER_HEADING.test(key));
}

function formsOf(row: Row): string[] {
  return row.cells.flat().filter((form) => form !== '');
}

/** Further down, only a row of several headings below lone titles counts: "word" alone may be a word. */
function findHeader(rows: Row[]): number {
  return rows.slice(0, Math.min(MOST_TITLE_ROWS + 1, rows.length - 1)).findIndex((row, at) => {
    const belowTitles = rows.slice(0, at).every((above) => formsOf(above).length < formsOf(row).length);
    return isHeader(row) && belowTitles;
  });
}

/** Row numbers count up by one, and each has a word beside it. */
function isNumbered(rows: Row[]): boolean {
  const first = Number.parseInt(rows.flatMap(formsOf)[0] ?? '');
  return rows.every((row, at) => {
    const [number = '', word] = formsOf(row);
    return ROW_NUMBER.test(number) && Number.parseInt(number) === first + at && word !== undefined;
  });
}

/** Tells the words in a file's rows from its headings, numbering and other columns. */
export function readTable(rows: Row[]): WordTable {
  const [only] = rows;
  if (only && rows.length === 1) {
    return { header: null, entries: formsOf(only).map((form) => ({ line: only.line, forms: [form] })) };
  }
  const headerAt = findHeader(rows);
  const header = rows[headerAt];
  const keys = header ? headings(header) : [];
  const wordColumn = keys.findIndex((key) => WORD_HEADING.test(key));
  const isFurtherAnswer = (column: number): boolean =>
    column !== wordColumn && !(keys[column] && OTHER_HEADING.test(keys[column]));
  const body = rows
    .slice(headerAt + 1)
    .filter((row) => !header || headings(row).join() !== keys.join())
    .map(({ line, cells }) => ({
      line,
      cells: [cells[wordColumn] ?? [], ...cells.filter((_, column) => isFurtherAnswer(column))],
    }));

  const skipped = isNumbered(body) ? 1 : 0;
  const marked = body.every((row) => LIST_MARK.test(formsOf(row)[0] ?? ''));
  const entries = body.map((row) => {
    const [word = '', ...others] = formsOf(row).slice(skipped);
    return { line: row.line, forms: [marked ? word.replace(LIST_MARK, '') : word, ...others] };
  });
  return { header: header ? formsOf(header) : null, entries };
}
