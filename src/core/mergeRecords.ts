/** Every key of both records, in `mine`'s order. Where both have a key, `join` decides its value. */
export function mergeRecords<T>(
  mine: Readonly<Record<string, T>>,
  theirs: Readonly<Record<string, T>>,
  join: (a: T, b: T) => T,
): Record<string, T> {
  const merged = new Map(Object.entries(mine));
  for (const [key, value] of Object.entries(theirs)) merged.set(key, join(merged.get(key) ?? value, value));
  return Object.fromEntries(merged);
}
