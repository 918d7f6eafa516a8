/** Compatibility folding would turn ㅋ into a conjoining jamo, and join ㄱㅏ into 가, so it skips them. */
const ALL_BUT_LONE_JAMO = /[^\u3131-\u318e]+/g;
const SEPARATORS = /(?:[^\p{L}\p{N}\p{M}]|\p{Variation_Selector})+/u;

/** A text's runs of letters and digits, in lower case, composed, and with full-width forms made plain. */
export function letterRuns(text: string): string[] {
  const folded = text.replace(ALL_BUT_LONE_JAMO, (part) => part.normalize('NFKC')).toLowerCase();
  return folded.split(SEPARATORS).filter((run) => run !== '');
}

/** Equal for two texts that count as the same answer. One made only of symbols keeps them. */
export function matchKey(text: string): string {
  return letterRuns(text).join('') || text.normalize('NFKC').replace(/\s|\p{Variation_Selector}/gu, '');
}

export function hasHangul(text: string): boolean {
  return /\p{Script=Hangul}/u.test(text);
}
