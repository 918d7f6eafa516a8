/** The encodings that users' editors and spreadsheets save in: the detector's names, and `TextDecoder`'s. */
const UNICODE = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'UTF-8-SIG': 'utf-8',
  'UTF-16': 'utf-16le',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
};
const UNICODE_OR_WINDOWS = { ...UNICODE, CP949: 'euc-kr', 'Windows-1252': 'windows-1252' };

type Encoding = keyof typeof UNICODE_OR_WINDOWS;

/** More than the detector reads of any file. */
const PIECE_BYTES = 1024 * 1024;

async function decoderFor(
  bytes: Uint8Array,
  labels: Record<string, string>,
  favoured?: Encoding,
): Promise<TextDecoder | null> {
  // The detector is 700 kB, so it loads only once there is a file to read.
  const { detectAll } = await import('jschardet');
  const possible = detectAll(bytes, { detectEncodings: Object.keys(labels), minimumThreshold: 0 });
  const name = (possible.find(({ encoding }) => encoding === favoured) ?? possible[0])?.encoding;
  // "UTF-16" means that a byte-order mark tells the order.
  const label = name === 'UTF-16' && bytes[0] === 0xfe ? 'utf-16be' : name && labels[name];
  return label ? new TextDecoder(label) : null;
}

/**
 * A file's text, or null if it is not text. `favoured` is chosen whenever the bytes could be in that encoding. It is
 * for formats whose English keywords would mislead the detector.
 */
export async function decodeText(bytes: Uint8Array, favoured?: Encoding): Promise<string | null> {
  return (await decoderFor(bytes, UNICODE_OR_WINDOWS, favoured))?.decode(bytes) ?? null;
}

/** A Unicode file's text in pieces, for one that may be too long for a string. Null if it is anything else. */
export async function decodeLongText(file: Blob): Promise<AsyncIterable<string> | null> {
  const pieceAt = async (start: number): Promise<Uint8Array> =>
    new Uint8Array(await file.slice(start, start + PIECE_BYTES).arrayBuffer());
  const detected = await decoderFor(await pieceAt(0), UNICODE);
  if (!detected) return null;
  const decoder = new TextDecoder(detected.encoding, { fatal: true });

  async function* pieces(): AsyncIterable<string> {
    for (let start = 0; start < file.size; start += PIECE_BYTES) {
      yield decoder.decode(await pieceAt(start), { stream: start + PIECE_BYTES < file.size });
    }
  }
  return pieces();
}
