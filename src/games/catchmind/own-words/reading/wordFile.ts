import { decodeText } from '../../../../platform/decodeText';
import { refusal, SHEET_LIMITS, type ListRefusal, type Sheet } from './sheet';
import { sheetOfText } from './textSheet';

/**
 * Control characters, which no text file has and a picture or PDF soon does. Old Windows programs do end a text file
 * with U+001A.
 */
const BINARY = /[^\P{Cc}\t\n\r\f\v\u0080-\u009f]/u;
const END_OF_FILE = 0x1a;
const ZIP_MARK = 'PK\x03\x04';

async function read(file: Blob): Promise<Sheet[] | ListRefusal> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (String.fromCharCode(...bytes.subarray(0, ZIP_MARK.length)) === ZIP_MARK) {
    const { sheetsOfWorkbook } = await import('./workbook');
    return sheetsOfWorkbook(bytes);
  }
  const text = await decodeText(bytes.at(-1) === END_OF_FILE ? bytes.subarray(0, -1) : bytes);
  if (text === null || BINARY.test(text)) return refusal('not-text');
  const sheet = sheetOfText(text);
  return 'problem' in sheet ? sheet : [sheet];
}

/** A picked file's tables: one for a text file, and one for each tab of a workbook. */
export async function sheetsOfFile(file: Blob): Promise<Sheet[] | ListRefusal> {
  if (file.size > SHEET_LIMITS.bytes) return refusal('file-too-large');
  return read(file).catch(() => refusal('unreadable'));
}
