/** No two of these look alike, and without vowels they can hardly spell a word. */
const CODE_ALPHABET = '23456789CDFHJKMNPRTWXY';
export const CODE_LENGTH = 6;

const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);
/** Letters that no code contains, each mapped to the digit that it was probably misread from. */
const MISREAD: Record<string, string> = { Z: '2', S: '5', G: '6', B: '8' };

/** The code that was typed, in any case and with any spaces or dashes, or null if it cannot be one. */
export function readRoomCode(typed: string): string | null {
  const characters = [...typed.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase()];
  const code = characters.map((character) => MISREAD[character] ?? character).join('');
  return CODE.test(code) ? code : null;
}

/** `pick` gives a whole number from 0 to below its argument. */
export function randomCode(pick: (below: number) => number): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[pick(CODE_ALPHABET.length)]).join('');
}
