import Papa from 'papaparse';

/** Rows of cells. Numbers stay numbers in a spreadsheet, and strings stay text. */
export type CsvRows = readonly (readonly (string | number)[])[];

const MONTH =
  'jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?';

/** What a spreadsheet would not take as text. It gets a leading apostrophe. */
const NOT_TAKEN_AS_TEXT = new RegExp(
  [
    // A formula.
    /^[=+\-@\t\r＝＋－＠]/u.source,
    // A number, a sum of money, or a date or time in figures.
    /^[\p{P}\p{Sc}\s]*\d[\d\p{P}\p{Sc}\s]*(e[+-]?\d+|[ap]m)?$/u.source,
    // A date in words, such as "Jun 2": the nickname that a room gives to a second player called Jun.
    String.raw`^(?=.*\d)[\d\p{P}\s]*(${MONTH})[\d\p{P}\s]*$`,
    /^(\d+[년월일시분]\s*){2,}$/u.source,
    /^(true|false)$/u.source,
  ].join('|'),
  'iu',
);

/** Without it, Excel reads the file in the computer's old code page, and garbles Hangul. */
const BYTE_ORDER_MARK = '\ufeff';

/** One CSV file of these tables, with an empty row between them. */
export function toCsv(...tables: CsvRows[]): string {
  const written = tables.map((table) => Papa.unparse([...table], { escapeFormulae: NOT_TAKEN_AS_TEXT }));
  return `${BYTE_ORDER_MARK}${written.join('\r\n\r\n')}\r\n`;
}
