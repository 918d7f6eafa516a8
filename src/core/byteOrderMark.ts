/** Notepad's "Unicode" is UTF-16 behind one of these marks. `TextDecoder` drops the mark itself. */
export function utf16ByMark([first, second]: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : null;
}
