import Papa from 'papaparse';

/** Rows of cells. Numbers stay numbers in a spreadsheet, and strings stay text. */
export type Table = readonly (readonly (string | number)[])[];

/** What a spreadsheet would take for a formula, a number, a date or a truth value. It gets a leading apostrophe. */
const NOT_TAKEN_AS_TEXT =
  /^[=+\-@\t\r＝＋－＠]|^[\p{P}\p{Sc}\s]*\d[\d\p{P}\p{Sc}\s]*(e[+-]?\d+)?$|^(true|false)$/iu;

/** Without it, Excel reads the file in the computer's old code page, and garbles Hangul. */
const BYTE_ORDER_MARK = '\ufeff';

/** One CSV file of these tables, with an empty row between them. */
export function toCsv(...tables: Table[]): string {
  const written = tables.map((table) => Papa.unparse([...table], { escapeFormulae: NOT_TAKEN_AS_TEXT }));
  return `${BYTE_ORDER_MARK}${written.join('\r\n\r\n')}\r\n`;
}
