import { shareOf, type Row } from './sheet';

const NUMBER_MARK = /^(\d{1,4}[.)](?!\d)|\(\d{1,4}\)|[①-⑳])\s*(?=\S)/;
const BARE_NUMBER = /^(\d{1,4})\s+(?=\p{L})/u;
/** The letters of `a) cat` count as bullets. */
const BULLET = /^(?:[-*]\s+|[a-z][.)]\s+|[•·▪◦●○■□☐✓]\s*)(?=\S)/;

export function withoutListMark(line: string): string {
  return line.replace(NUMBER_MARK, '').replace(BULLET, '');
}

/**
 * Drops bullets, and moves the numbers of a numbered list into a column of their own. `split` then splits any row that
 * is left with one cell.
 */
export function withoutListMarks(rows: Row[], split: (first: string) => string[]): Row[] {
  const firsts = rows.map(({ cells }) => (cells[0] ?? '').trim().replace(BULLET, ''));
  const filled = firsts.filter(Boolean);
  // A number with no full stop counts as a list number only if the numbers rise: `7 dwarfs` is a word.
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
