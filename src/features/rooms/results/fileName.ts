/** Joins the parts with dashes. Keeps letters of any script, and removes characters that a file system may refuse. */
export function fileName(parts: readonly (string | number)[], extension: string): string {
  const words = parts.join(' ').match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${words.join('-')}.${extension}`;
}

/** Today on this device, as 2026-03-09. */
export function today(): string {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
}
