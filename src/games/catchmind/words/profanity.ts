import { matchKey } from '../../../rooms/matchKey.ts';
import { isProfane as isFiltered } from '../../../rooms/profanity.ts';
import { BUILT_IN_WORDS } from './builtIn.ts';

const GAME_WORDS = new Set(BUILT_IN_WORDS.flatMap((word) => [...word.ko, ...word.en]).map(matchKey));

/** The rooms' filter, which here never blocks a word of the game. */
export function isProfaneChat(text: string): boolean {
  return !GAME_WORDS.has(matchKey(text)) && isFiltered(text);
}
