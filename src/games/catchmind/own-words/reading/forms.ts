import { cleanText } from '../../../../rooms/text';

export const BRACKETED = /\([^()]*\)|\[[^[\]]*\]|（[^（）]*）|【[^【】]*】|〔[^〔〕]*〕/g;
const SOUND = /(?<=^|\s)\/[^/\s][^/]*\/(?=\s|$)/g;
/** What separates the answers in a cell. The comma in 1,000 does not. `2.` and ② do: they number a word's senses. */
const BETWEEN_FORMS = /[\t;；，、|①-⑳]|(?<!\d),|,(?!\d{3}\b)|(?<=^|\s)\d{1,3}[.)]\s/;
/** Slashes that separate nothing: those of 1/2, km/h, AC/DC, a URL or a tag. */
const PART_OF_A_WORD = /:\/\/|<\/|\/>|\d\/\d|\b[a-z]\/[a-z]|[a-z]\/[a-z]\b|^#?[A-Z]{1,3}\/[A-Z]{1,3}$/;
const PART_OF_SPEECH = /^(?:n|v|vt|vi|adj|adv|prep|conj|pron|phr)\.\s*(?=\S)|\s(?:n|v|a|adj|adv)\.$/;

const MARKDOWN_BOLD = /\*\*([^*]+)\*\*/g;

/** The text with its notes blanked out, so that a separator inside one is not found. It keeps its length. */
export function withNotesMasked(text: string): string {
  return text.replace(BRACKETED, (note) => '_'.repeat(note.length));
}

/** Splits at a separator of one character, but not inside brackets. */
export function splitOutsideNotes(text: string, separator: string | RegExp): string[] {
  let start = 0;
  return withNotesMasked(text)
    .split(separator)
    .map(({ length }) => {
      const part = text.slice(start, start + length);
      start += length + 1;
      return part;
    });
}

/** The answers in one cell, without their notes: `(동물) 박쥐 / 배트` gives 박쥐 and 배트. */
export function formsIn(cell: string): string[] {
  const bare = cell
    .replace(BRACKETED, '')
    .replace(BRACKETED, '')
    .replace(SOUND, '')
    .replace(MARKDOWN_BOLD, '$1');
  // If the whole cell is in brackets, it is the answer and not a note.
  return (cleanText(bare) === '' && /^\W.*\p{L}.*\W$/u.test(cell) ? cell.slice(1, -1) : bare || cell)
    .split(BETWEEN_FORMS)
    .flatMap((part) => (PART_OF_A_WORD.test(part.trim()) ? part : part.split(/[/／]/)))
    .map((form) => cleanText(form).replace(PART_OF_SPEECH, ''))
    .filter((form) => form !== '');
}
