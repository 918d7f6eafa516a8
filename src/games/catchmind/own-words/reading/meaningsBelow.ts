import { mainScript, scriptOf } from './script';
import { filledCells, shareOf, type Row } from './sheet';

/** A shorter list may just mix two languages, without being pairs of a word and its meaning. */
const FEWEST_PAIRS = 4;

function areTranslations(words: readonly string[], meanings: readonly string[]): boolean {
  const inOneScript = (cells: readonly string[]): boolean => {
    const script = mainScript(cells);
    // The first may be a heading.
    return script !== null && shareOf(cells.slice(1), (cell) => scriptOf(cell) === script) === 1;
  };
  return (
    words.length >= FEWEST_PAIRS &&
    words.length === meanings.length &&
    inOneScript(words) &&
    inOneScript(meanings) &&
    mainScript(words) !== mainScript(meanings)
  );
}

/**
 * Puts each meaning beside its word where it stands under it: on every other line, as a page of cards is copied, or
 * in a second row. Any other table comes back as it is.
 */
export function withMeaningsBeside(rows: readonly Row[]): readonly Row[] {
  const width = rows[0]?.cells.length;
  if (rows[0]?.line === rows[1]?.line || (width !== 1 && rows.length !== 2)) return rows;
  const everyOther = (start: number): Row[] => rows.filter((_, at) => at % 2 === start);
  const words = everyOther(0).flatMap((row) => filledCells(row).map((cell) => ({ line: row.line, cell })));
  const meanings = everyOther(1).flatMap(filledCells);
  if (
    !areTranslations(
      words.map(({ cell }) => cell),
      meanings,
    )
  )
    return rows;
  // Words from the same row would share a line number and be taken for a list of bare words, so each gets its own.
  return words.map(({ line, cell }, at) => ({
    line: width === 1 ? line : at + 1,
    cells: [cell, meanings[at] ?? ''],
  }));
}
