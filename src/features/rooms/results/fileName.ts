/** Joins the parts with dashes. Letters of any script stay, with their marks; what a file system may refuse goes. */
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
