import { decodeHTML } from 'entities/decode';

const SETTING = /^#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)$/gim;
const SEPARATORS: Record<string, string> = {
  tab: '\t',
  comma: ',',
  semicolon: ';',
  space: ' ',
  pipe: '|',
  colon: ':',
};
/** Older exports have no settings, and are known by what Anki's editor leaves in a field. */
const EDITOR_MARKUP = /\t.*(?:&nbsp;|<br ?\/?>|<div>|\[sound:)/;

export interface AnkiExport {
  /** The text with its settings lines emptied. */
  text: string;
  delimiter: string | undefined;
  html: boolean;
  /** From 0: the note type, deck, tags and id. */
  unusedColumns: number[];
}

/** Reads the `#name:value` lines that begin an Anki export. Any other text comes back as it is. */
export function readAnkiSettings(given: string): AnkiExport {
  const settings = new Map(
    [...given.matchAll(SETTING)].map(([, name = '', value = '']) => [name, value.trim()]),
  );
  const separator = settings.get('separator');
  return {
    text: given.replace(SETTING, ''),
    delimiter: separator && (SEPARATORS[separator.toLowerCase()] ?? separator[0]),
    html: settings.has('html') ? settings.get('html') === 'true' : EDITOR_MARKUP.test(given.slice(0, 5000)),
    unusedColumns: [...settings].flatMap(([name, value]) =>
      name.endsWith(' column') ? Number(value) - 1 : [],
    ),
  };
}

/** What an Anki field shows. Its lines become separate answers. */
export function fieldText(html: string): string {
  const withoutMarkup = html
    .replace(/\[sound:[^[\]]*\]/g, '')
    .replace(/\{\{c\d+::([^{}:]*)[^{}]*\}\}/g, '$1')
    .replace(/<(?:br|div|li|p)\b[^<>]*>/gi, '\n')
    .replace(/<[^<>]*>/g, '');
  return decodeHTML(withoutMarkup).trim().replace(/\n+/g, ', ');
}
