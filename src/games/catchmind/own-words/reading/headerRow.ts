import { headingOf } from './headings';
import { mainScript, scriptOf } from './script';
import { filledCells, isNumber, shareOf, type Row } from './sheet';

/** A title, a class, a date and the like may stand above the headings. */
const MOST_TITLE_ROWS = 6;
/** Enough to tell what a column holds. */
const SAMPLE_ROWS = 50;

const cellsUnder = (below: readonly Row[], column: number): string[] =>
  below.flatMap(({ cells }) => cells[column] || []);
const countScripts = (row: Row): number => new Set(row.cells.flatMap((cell) => scriptOf(cell) ?? [])).size;
const hasKnownHeading = (row: Row): boolean => filledCells(row).some(headingOf);

/** Certainly a header: known headings that differ, as in `Word, Meaning`. (`word, 단어` could be a word to learn.) */
export function isSureHeader(row: Row): boolean {
  const headings = filledCells(row).map(headingOf);
  const known = new Set(headings.filter((heading) => heading !== null));
  return known.size > 1 && shareOf(headings, (heading) => heading !== null) > 0.5;
}

function isTextOverNumbers(row: Row, below: readonly Row[]): boolean {
  return row.cells.some(
    (cell, column) => cell !== '' && !isNumber(cell) && shareOf(cellsUnder(below, column), isNumber) === 1,
  );
}

/**
 * A row in one script above rows in two, as `Neno, Tafsiri` over `사과, apple`. An abbreviation (`television, TV`) does
 * not count.
 */
function isOneScriptOverTwo(row: Row, below: readonly Row[]): boolean {
  const hasAbbreviation = row.cells.some((cell) => /^[A-Z\d]{1,4}$/.test(cell) && !headingOf(cell));
  return countScripts(row) === 1 && !hasAbbreviation && shareOf(below, (one) => countScripts(one) > 1) >= 0.9;
}

/** For each filled cell, whether it begins with a capital while its column does not. */
function capitalsOverSmall(row: Row, below: readonly Row[]): boolean[] {
  const isCapitalised = (cell: string): boolean => /^\p{Lu}/u.test(cell);
  return row.cells.flatMap((cell, column) =>
    cell === '' ? [] : isCapitalised(cell) && shareOf(cellsUnder(below, column), isCapitalised) <= 0.1,
  );
}

/**
 * Whether a row is written differently from the rows below it, and so may be headings in a language that we do not
 * know.
 */
export function isUnlikeRowsBelow(row: Row, below: readonly Row[]): boolean {
  return below.length > 1 && (isOneScriptOverTwo(row, below) || capitalsOverSmall(row, below).every(Boolean));
}

/**
 * Whether a row is a header although its headings are not all known. Differing from the rest is not enough (`bicycle,
 * bike` may stand over `tiger, 호랑이`), so it takes a second sign.
 */
function isUnlistedHeader(row: Row, below: readonly Row[]): boolean {
  // `Name:, Date:` is a worksheet's form.
  if (below.length < 2 || filledCells(row).every((cell) => cell.endsWith(':'))) return false;
  if (isTextOverNumbers(row, below)) return true;
  if (!isUnlikeRowsBelow(row, below)) return false;
  if (hasKnownHeading(row)) return true;
  const differsFromWords =
    scriptOf(row.cells[0] ?? '') !== mainScript(cellsUnder(below, 0)) ||
    capitalsOverSmall(row, below).every(Boolean);
  return below.length > 2 && isOneScriptOverTwo(row, below) && differsFromWords;
}

/**
 * Whether a cell is the heading of a one-column list. `day` and `back` are words, and so is `French` above `German`.
 */
function isSingleHeading(cell: string, next: Row | undefined): boolean {
  const heading = headingOf(cell);
  if (heading === null || heading === 'unused' || heading === 'side') return false;
  if (cell.includes(' ')) return heading === 'word';
  return !next?.cells.some((under) => headingOf(under)?.startsWith('language:'));
}

function isHeader(row: Row, below: readonly Row[]): boolean {
  const cells = filledCells(row);
  if (cells.some(isNumber)) return false;
  if (cells.length === 1) return isSingleHeading(cells[0] ?? '', below[0]);
  const saysWord = cells.some((cell) => headingOf(cell) === 'word' && !cell.includes(' '));
  const allNeutral = cells.map(headingOf).every((heading) => heading === 'neutral' || heading === 'side');
  return saysWord || allNeutral || isSureHeader(row) || isUnlistedHeader(row, below);
}

/** The index of the row of headings, or -1. */
export function findHeader(rows: readonly Row[]): number {
  const top = rows.slice(0, Math.min(MOST_TITLE_ROWS + 1, rows.length - 1));
  // A title such as "Vocabulary" can pass for a heading, so the last one counts.
  return top.findLastIndex((row, at) => {
    const onlyTitlesAbove = top
      .slice(0, at)
      .every((above) => filledCells(above).length < filledCells(row).length);
    if (onlyTitlesAbove) return isHeader(row, rows.slice(at + 1, at + SAMPLE_ROWS));
    // If the rows above may be words, this row counts as the header only if it can be nothing else.
    return isSureHeader(row) && filledCells(row).map(headingOf).includes('word');
  });
}
