/** Without 0 O Q D, 1 I L, 2 Z, 5 S, 8 B and U V, which look alike; without A and E it spells few words. */
export const CODE_ALPHABET = '34679CFGHJKMNPRTWXY';
export const CODE_LENGTH = 6;

const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

/** The code that was typed, in any case and with any spaces or dashes, or null if it cannot be one. */
export function readRoomCode(typed: string): string | null {
  const code = typed.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase();
  return CODE.test(code) ? code : null;
}
