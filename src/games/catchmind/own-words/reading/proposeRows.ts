import { matchKey } from '../../../../rooms/matchKey';
import { countCharacters } from '../../../../rooms/text';
import { LIMITS } from '../../rules/limits';
import { formsIn } from './forms';
import { headingOf } from './headings';
import { scriptOf } from './script';
import { filledCells, shareOf, type Row } from './sheet';

/** A title, a class, a date and the like may stand above the headings. */
const MOST_TITLE_ROWS = 6;
const SECTION =
  /^(?:(?:unit|day|week|lesson|chapter|part|level|set|list|topic|section|module|grade|lektion|kapitel|leçon|unité|lección|unidad|tema)\s*\.?\s*\d+\b.*|(?:제|第)?\s*\d+\s*(?:과|단원|일차|주차|장|회차|학년|課|课)(?:[\s.:-].*)?|\[.+\]|【.+】|[=*~-]{2,}.*\p{L}.*[=*~-]{2,}|.+:)$/iu;

export const NUMBER = /^(?:[#(]?\d[\d.,:/ -]*[.)%]?|[①-⑳])$/;

export interface RowProposal {
  /** The row of headings, if there is one. */
  header: Row | null;
  /** Headings, titles and section lines. */
  leftOut: Row[];
  /** Rows that were kept, but may be titles or section lines. */
  doubtful: Row[];
}

function keyOf(row: Row): string {
  return row.cells.map(matchKey).join();
}

/** `Word, Meaning` or `English, Deutsch`: known headings that differ. `word, 단어` may be a word to learn. */
function isSureHeader(row: Row): boolean {
  const headings = filledCells(row).map(headingOf);
  const known = new Set(headings.filter((heading) => heading !== null));
  return known.size > 1 && shareOf(headings, (heading) => heading !== null) > 0.5;
}

/** Headings of any language show by not being like what stands under them. */
function differsFromColumns(row: Row, below: readonly Row[]): boolean {
  const cellsUnder = (column: number): string[] => below.flatMap(({ cells }) => cells[column] || []);
  const overNumbers = row.cells.some(
    (cell, column) =>
      cell !== '' && !NUMBER.test(cell) && shareOf(cellsUnder(column), (one) => NUMBER.test(one)) === 1,
  );
  const scriptsIn = (one: Row): number =>
    new Set(filledCells(one).flatMap((cell) => scriptOf(cell) ?? [])).size;
  // `television, TV` is a word, though its row is in one script too.
  const hasAbbreviation = filledCells(row).some((cell) => /^[A-Z\d]{1,4}$/.test(cell) && !headingOf(cell));
  const oneScriptOverTwo =
    scriptsIn(row) === 1 &&
    !hasAbbreviation &&
    (filledCells(row).some(headingOf) || below.length >= 3) &&
    shareOf(below, (one) => scriptsIn(one) > 1) >= 0.9;
  return filledCells(row).length > 1 && below.length > 1 && (overNumbers || oneScriptOverTwo);
}

function isHeader(row: Row, below: readonly Row[]): boolean {
  const cells = filledCells(row);
  if (cells.some((cell) => NUMBER.test(cell))) return false;
  const headings = cells.map(headingOf);
  const [only] = headings;
  if (cells.length === 1) {
    const nextIsAlike = below[0]?.cells.some((cell) => headingOf(cell)?.startsWith('language:'));
    return only !== null && only !== 'unused' && !cells[0]?.includes(' ') ? !nextIsAlike : only === 'word';
  }
  const plainly = cells.some((cell, at) => headings[at] === 'word' && !cell.includes(' '));
  const allNeutral = headings.every((heading) => heading === 'neutral');
  return plainly || allNeutral || isSureHeader(row) || differsFromColumns(row, below);
}

/** Further down, headings count only below narrower titles, or when they can be nothing else. */
function findHeader(rows: readonly Row[]): number {
  const top = rows.slice(0, Math.min(MOST_TITLE_ROWS + 1, rows.length - 1));
  const found = top.map((row, at) => {
    const belowTitles = rows
      .slice(0, at)
      .every((above) => filledCells(above).length < filledCells(row).length);
    const names = filledCells(row).map(headingOf);
    return belowTitles
      ? isHeader(row, rows.slice(at + 1, at + 50))
      : isSureHeader(row) && names.includes('word');
  });
  // A title such as "Vocabulary" can pass for a heading, so the last one counts.
  return found.lastIndexOf(true);
}

/** Tells the rows of words from headings, titles and section lines. */
export function proposeRows(rows: readonly Row[]): RowProposal {
  if (rows.length > 1 && rows.every(({ line }) => line === rows[0]?.line)) {
    // A single line is a list of words, unless it is the headings of a sheet that has none.
    const cells = rows.flatMap(filledCells);
    const onlyHeadings = cells.every(headingOf) && isSureHeader({ line: 1, cells });
    return { header: null, leftOut: onlyHeadings ? [...rows] : [], doubtful: [] };
  }
  const headerAt = findHeader(rows);
  const header = rows[headerAt] ?? null;
  const body = rows.slice(headerAt + 1).filter((row) => !header || keyOf(row) !== keyOf(header));

  const isLone = (row: Row): boolean => filledCells(row).length === 1;
  const isPaired = shareOf(body, isLone) <= 0.5;
  const isNumbered = shareOf(body, ({ cells }) => NUMBER.test(cells[0] ?? '')) > 0.5 && isPaired;
  const isSection = (row: Row): boolean => {
    const [first = '', ...others] = filledCells(row);
    // `Unit 1: Animals` was split like a word and its meaning.
    return SECTION.test(first) && (others.length === 0 || (others.length === 1 && /\d/.test(first)));
  };
  const sectionsAreRare = shareOf(body, isSection) <= 0.5;
  const loneOpeners = body.filter(
    (row, at) =>
      isLone(row) && body[at - 1]?.line !== row.line - 1 && body[at + 1] && !isLone(body[at + 1] ?? row),
  );
  const opensEachParagraph =
    loneOpeners.length > 1 &&
    loneOpeners.length === body.filter(isLone).length &&
    body.some(
      (row, at) => !isLone(row) && body[at + 1]?.line === row.line + 1 && !isLone(body[at + 1] ?? row),
    );

  function isTitle(row: Row): boolean {
    if (sectionsAreRare && isSection(row)) return true;
    if (!isPaired || !isLone(row)) return false;
    const [text = ''] = filledCells(row);
    const tooLong = countCharacters(formsIn(text)[0] ?? '') > LIMITS.ownWordLength;
    return isNumbered || opensEachParagraph || (tooLong && row === body[0]);
  }

  const words = body.filter((row) => !isTitle(row));
  const kept = new Set(words);
  const doubtful = isPaired
    ? words.filter((row, at) => isLone(row) && words[at + 1] && !isLone(words[at + 1] ?? row))
    : words.filter(
        (row, at) =>
          at === 0 &&
          !header &&
          words[1]?.line !== row.line + 1 &&
          words[2]?.line === (words[1]?.line ?? 0) + 1,
      );
  return { header, leftOut: rows.filter((row) => !kept.has(row)), doubtful };
}
