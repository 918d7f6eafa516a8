import { LIMITS } from '../../rules/limits';
import { NUMBER, proposeRows } from './proposeRows';
import { proposeColumns, type ColumnDoubt, type Role } from './proposeColumns';
import { scriptOf } from './script';
import { filledCells, oneWordEach, shareOf, type Row, type Sheet } from './sheet';

/** How a table is to be read. We propose one, and the host can change all of it. */
export interface Layout {
  rows: readonly Row[];
  /** One for each column. An answer belongs to the word of its own block, where there are several. */
  roles: readonly Role[];
  leftOut: ReadonlySet<Row>;
  doubts: readonly Doubt[];
}

export type Doubt =
  | { kind: ColumnDoubt; column: number }
  | { kind: 'titles'; rows: readonly Row[] }
  /** The lines may be one list of words that runs on, rather than a word and its answers each. */
  | { kind: 'runs-on' };

/** Reads every cell as a word of its own. */
export function asOneList(rows: readonly Row[]): Layout {
  return { rows: oneWordEach(rows), roles: ['word'], leftOut: new Set(), doubts: [] };
}

/** Whether lines of several words in one script are surely one list that runs on, or only may be. */
function runsOn(rows: readonly Row[]): 'surely' | 'maybe' | null {
  const cells = rows.flatMap(filledCells);
  if (new Set(cells.map(scriptOf)).size > 1 || cells.some((cell) => NUMBER.test(cell))) return null;
  const lengths = rows.map((row) => filledCells(row).length);
  const breaksAtCommas = rows.slice(0, -1).every((row) => row.continues) && !rows.at(-1)?.continues;
  if (rows.length > 1 && breaksAtCommas) return 'surely';
  if (shareOf(lengths, (length) => length > LIMITS.answersPerOwnWord) > 0.5) return 'surely';
  return shareOf(lengths, (length) => length >= 3) >= 0.5 ? 'maybe' : null;
}

export function proposeLayout({ rows, unusedColumns }: Sheet): Layout {
  const { header, leftOut: titles, doubtful } = proposeRows(rows);
  const leftOut = new Set(titles);
  const body = rows.filter((row) => !leftOut.has(row));
  const running = header || unusedColumns ? null : runsOn(body);
  if (running === 'surely') return asOneList(body);

  const { roles, doubts: columnDoubts } = proposeColumns(body, header, unusedColumns);
  const doubts: Doubt[] = columnDoubts.map(({ column, doubt }) => ({ kind: doubt, column }));
  if (doubtful.length > 0) doubts.push({ kind: 'titles', rows: doubtful });
  if (running && doubts.length === 0) doubts.push({ kind: 'runs-on' });
  return { rows, roles, leftOut, doubts };
}

/** A choice of the host's settles the doubt about that column. */
export function withRole(layout: Layout, column: number, role: Role): Layout {
  const doubts = layout.doubts.filter((doubt) => !('column' in doubt) || doubt.column !== column);
  return { ...layout, roles: layout.roles.with(column, role), doubts };
}

export function withRowsLeftOut(layout: Layout, rows: readonly Row[], out: boolean): Layout {
  const leftOut = new Set(
    out ? [...layout.leftOut, ...rows] : [...layout.leftOut].filter((row) => !rows.includes(row)),
  );
  const doubts = layout.doubts.filter(
    (doubt) => doubt.kind !== 'titles' || !doubt.rows.every((row) => leftOut.has(row)),
  );
  return { ...layout, leftOut, doubts };
}
