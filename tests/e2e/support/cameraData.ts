import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';

export const TEST_DATA = process.env.TEST_DATA ?? '';

/** Without TEST_DATA, tests that need it are skipped. With it, a missing part is an error. */
export function hasTestData(part: string) {
  if (TEST_DATA === '') return false;
  if (!existsSync(join(TEST_DATA, part))) throw new Error(`TEST_DATA (${TEST_DATA}) has no ${part}.`);
  return true;
}

export const HAS_FACES = hasTestData('head-pose/index.csv');
export const NO_FACES =
  "Set TEST_DATA to a folder with head-pose/ (the Pointing'04 database, INRIA); see docs/testing.md.";

/** One row of a folder's index.csv. Positive is the person's own right, and up. */
export interface Picture {
  path: string;
  person: number;
  series: number;
  yaw: number;
  pitch: number;
}

export function readIndex(folder: string): Picture[] {
  const index = join(folder, 'index.csv');
  const { data, meta } = Papa.parse<Record<string, string>>(readFileSync(index, 'utf8'), {
    header: true,
    skipEmptyLines: true,
  });
  const missing = ['file', 'person', 'yaw_deg', 'pitch_deg'].filter((name) => !meta.fields?.includes(name));
  if (missing.length > 0) throw new Error(`${index} lacks the columns ${missing.join(', ')}.`);
  const people = [...new Set(data.map((row) => row.person))];
  return data.map((row) => ({
    path: join(folder, row.file),
    person: Number(row.person) || people.indexOf(row.person) + 1,
    series: Number(row.series ?? 1),
    yaw: Number(row.yaw_deg),
    pitch: Number(row.pitch_deg),
  }));
}
