import { utf16ByMark } from '../../../core/byteOrderMark';

/** Teachable Machine writes UTF-8. An editor may save it again as UTF-16 or in a Windows code page. */
function decode(bytes: Uint8Array): string {
  const marked = utf16ByMark(bytes);
  if (marked) return new TextDecoder(marked).decode(bytes);
  for (const encoding of ['utf-8', 'euc-kr']) {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      continue;
    }
  }
  return new TextDecoder('windows-1252').decode(bytes);
}

export type JsonObject = Record<string, unknown>;

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The object that a file holds, with or without a byte-order mark. Null if it holds none. */
export function parseJsonObject(bytes: Uint8Array): JsonObject | null {
  try {
    const value: unknown = JSON.parse(decode(bytes));
    return isJsonObject(value) ? value : null;
  } catch {
    return null;
  }
}
