import { hashText } from './random';

/*
 * Whole numbers as URL-safe text: the count, the numbers, then a four-digit checksum. Each digit holds five
 * bits, lowest first, and one from the alphabet's second half says that another follows. Links hold
 * this format, so it must never change.
 */
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const BASE = 32;
const CHECKSUM_DIGITS = 4;

export type Unpacked = { ok: true; numbers: number[] } | { ok: false; problem: 'short' | 'long' | 'damaged' };

function digitsOf(number: number): string {
  if (number < BASE) return ALPHABET.charAt(number);
  return ALPHABET.charAt(BASE + (number % BASE)) + digitsOf(Math.floor(number / BASE));
}

/** Letters only, because messengers drop punctuation from the end of a link. */
function checksumOf(body: string): string {
  const hash = hashText(body);
  return Array.from({ length: CHECKSUM_DIGITS }, (_, at) => ALPHABET.charAt((hash >>> (5 * at)) % BASE)).join(
    '',
  );
}

export function packNumbers(numbers: readonly number[]): string {
  const body = [numbers.length, ...numbers].map(digitsOf).join('');
  return body + checksumOf(body);
}

export function unpackNumbers(text: string): Unpacked {
  const read: number[] = [];
  let [at, number, weight] = [0, 0, 1];
  while (read.length <= (read[0] ?? 0)) {
    if (at === text.length) return { ok: false, problem: 'short' };
    const digit = ALPHABET.indexOf(text.charAt(at++));
    number += (digit % BASE) * weight;
    if (digit < 0 || !Number.isSafeInteger(number)) return { ok: false, problem: 'damaged' };
    weight *= BASE;
    if (digit >= BASE) continue;
    read.push(number);
    [number, weight] = [0, 1];
  }

  const [rest, checksum] = [text.slice(at), checksumOf(text.slice(0, at))];
  if (rest === checksum) return { ok: true, numbers: read.slice(1) };
  if (checksum.startsWith(rest)) return { ok: false, problem: 'short' };
  return { ok: false, problem: rest.startsWith(checksum) ? 'long' : 'damaged' };
}
