import { unzipSync, type UnzipFileInfo } from 'fflate';
import { nameOf, type Entry } from './entries';
import { ModelError } from './problem';

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b;
}

/** Lists a zip from its directory, unpacking nothing. No file later unpacks to more than the size listed here. */
export function zipEntries(bytes: Uint8Array, zipPath: string): Entry[] {
  function unzip(filter: (file: UnzipFileInfo) => boolean): Uint8Array[] {
    try {
      return Object.values(unzipSync(bytes, { filter }));
    } catch {
      throw new ModelError({ cause: 'damagedZip', file: nameOf(zipPath) });
    }
  }

  const listed: UnzipFileInfo[] = [];
  unzip((file) => {
    listed.push(file);
    return false;
  });
  return listed.map(({ name, size, originalSize }) => ({
    path: `${zipPath}/${name.replaceAll('\\', '/').normalize('NFC')}`,
    size: Math.max(size, originalSize),
    read: async () => unzip((file) => file.name === name)[0] ?? new Uint8Array(),
  }));
}
