import * as v from 'valibot';
import { utf16ByMark } from '../../core/byteOrderMark';
import type { ApplyImport, SavedData } from '../../platform/storage/savedData';

const FORMAT = 'catch-arcade-backup';
const VERSION = 1;

/** Room for some thirty models, and still within what a browser can hold as one string. */
const LARGEST_FILE_BYTES = 256 * 1024 * 1024;

const BackupSchema = v.object({ format: v.literal(FORMAT), version: v.number(), parts: v.unknown() });
const PartsSchema = v.record(v.string(), v.unknown());

export type ImportOutcome = 'imported' | 'notKept' | 'empty' | 'tooLarge' | 'foreign' | 'damaged' | 'newer';

export async function exportBackup(parts: readonly SavedData[]): Promise<Blob> {
  const entries = await Promise.all(parts.map(async (part) => [part.key, await part.export()] as const));
  const backup = { format: FORMAT, version: VERSION, parts: Object.fromEntries(entries) };
  return new Blob([JSON.stringify(backup)], { type: 'application/json' });
}

function decode(bytes: Uint8Array): string {
  return new TextDecoder(utf16ByMark(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
}

/** Merges a file into what is saved. Nothing changes unless every part of it can be read. */
export async function importBackup(file: Blob, parts: readonly SavedData[]): Promise<ImportOutcome> {
  if (file.size === 0) return 'empty';
  if (file.size > LARGEST_FILE_BYTES) return 'tooLarge';
  let backup: unknown;
  try {
    backup = JSON.parse(decode(new Uint8Array(await file.arrayBuffer())));
  } catch {
    const start = await file.slice(0, 200).text();
    return start.replaceAll('\0', '').includes(FORMAT) ? 'damaged' : 'foreign';
  }
  if (!v.is(BackupSchema, backup)) return 'foreign';
  if (backup.version > VERSION) return 'newer';
  if (!v.is(PartsSchema, backup.parts)) return 'damaged';

  const imports: ApplyImport[] = [];
  for (const [key, envelope] of Object.entries(backup.parts)) {
    const part = parts.find((known) => known.key === key);
    // Leaving a part out would lose it without a word.
    if (!part) return 'newer';
    const opened = await part.prepareImport(envelope);
    if (!opened.ok) return opened.problem;
    imports.push(opened.value);
  }

  let kept = true;
  for (const apply of imports) kept = (await apply()) && kept;
  return kept ? 'imported' : 'notKept';
}
