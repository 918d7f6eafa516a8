import { unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { refusal, SHEET_LIMITS, tidyRows, type ListRefusal, type Sheet } from './sheet';

/** A cell takes some fifty bytes of XML, so this is room for the most cells that a sheet may have. */
const MOST_UNPACKED_BYTES = 2 * SHEET_LIMITS.bytes;

/**
 * The same workbook without its pictures and uncompressed, or null if it is too large. The reader would unpack a
 * long sheet in a worker made from a blob, which the content security policy refuses.
 */
function uncompressed(bytes: Uint8Array): Uint8Array | null {
  let total = 0;
  const files = unzipSync(bytes, {
    filter: ({ name, originalSize }) =>
      /\.(xml|rels)$/.test(name) && (total += originalSize) <= MOST_UNPACKED_BYTES,
  });
  return total > MOST_UNPACKED_BYTES ? null : zipSync(files, { level: 0 });
}

function cellText(value: unknown): string {
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  return String(value ?? '');
}

/** The sheets of an .xlsx file that hold anything. */
export async function sheetsOfWorkbook(bytes: Uint8Array): Promise<Sheet[] | ListRefusal> {
  let tabs;
  try {
    const workbook = uncompressed(bytes);
    if (!workbook) return refusal('file-too-large');
    tabs = await readWorkbook(workbook);
  } catch {
    return refusal('not-xlsx');
  }
  const sheets: Sheet[] = [];
  for (const { sheet: name, data } of tabs) {
    const rows = data.flatMap((cells, at) =>
      cells.some((cell) => cell !== null) ? { line: at + 1, cells: cells.map(cellText) } : [],
    );
    if (rows.length > SHEET_LIMITS.rows) return refusal('too-many-words');
    sheets.push({ name, rows: tidyRows(rows) });
  }
  return sheets.filter(({ rows }) => rows.length > 0);
}
