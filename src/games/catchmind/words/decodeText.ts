import { utf16ByMark } from '../../../core/byteOrderMark.ts';

/** No text file has these, and a spreadsheet, a picture or a PDF soon does. */
const BINARY = /[^\P{Cc}\t\n\r\f\v]/u;
/** Old Windows programs end a file with this. */
const END_OF_FILE = '\u001a';

function decodeAs(encoding: string, bytes: Uint8Array): string | null {
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes).replaceAll(END_OF_FILE, '');
    return BINARY.test(text) ? null : text;
  } catch {
    return null;
  }
}

/** Without a byte-order mark, the right order is the one in which the separators or letters come out. */
function decodeUtf16(bytes: Uint8Array): string | null {
  const marked = utf16ByMark(bytes);
  if (marked) return decodeAs(marked, bytes);
  if (!bytes.includes(0)) return null;
  const readings = ['utf-16le', 'utf-16be'].map((encoding) => decodeAs(encoding, bytes));
  return readings.find((text) => text && /[\n\r\t,;]|^[ -~]+$/.test(text)) ?? null;
}

/**
 * CP949 is EUC-KR plus the 8,822 syllables that it lacks, such as 똠, numbered in Unicode order.
 * Browsers decode both under the name euc-kr; Node knows only the first, so the rest is worked out.
 */
function extraSyllables(): string[] {
  const pairs: number[] = [];
  for (let lead = 0xb0; lead <= 0xc8; lead++)
    for (let trail = 0xa1; trail <= 0xfe; trail++) pairs.push(lead, trail);
  const common = new Set(new TextDecoder('euc-kr').decode(Uint8Array.from(pairs)));
  return Array.from({ length: 11_172 }, (_, at) => String.fromCharCode(0xac00 + at)).filter(
    (syllable) => !common.has(syllable),
  );
}

/** The place of a pair among the extra syllables, or −1 if it is not one of them. */
function extraPlace(lead: number, trail: number): number {
  let column = -1;
  if (trail >= 0x41 && trail <= 0x5a) column = trail - 0x41;
  else if (trail >= 0x61 && trail <= 0x7a) column = trail - 0x61 + 26;
  else if (trail >= 0x81 && trail <= (lead <= 0xa0 ? 0xfe : 0xa0)) column = trail - 0x81 + 52;
  if (column < 0 || lead < 0x81) return -1;
  return lead <= 0xa0 ? (lead - 0x81) * 178 + column : 32 * 178 + (lead - 0xa1) * 84 + column;
}

function decodeCp949(bytes: Uint8Array): string | null {
  const extra = extraSyllables();
  const parts: (string | null | undefined)[] = [];
  let from = 0;
  for (let at = 0; at < bytes.length; at += (bytes[at] ?? 0) < 0x80 ? 1 : 2) {
    const place = extraPlace(bytes[at] ?? 0, bytes[at + 1] ?? 0);
    if (place < 0) continue;
    parts.push(decodeAs('euc-kr', bytes.subarray(from, at)), extra[place]);
    from = at + 2;
  }
  parts.push(decodeAs('euc-kr', bytes.subarray(from)));
  return parts.every((part) => typeof part === 'string') ? parts.join('') : null;
}

/** A file in UTF-8, UTF-16 or CP949 as text, or null if it is none of them. */
export function decodeText(bytes: Uint8Array): string | null {
  return decodeUtf16(bytes) ?? decodeAs('utf-8', bytes) ?? decodeCp949(bytes);
}
