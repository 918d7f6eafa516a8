import { disassemble } from 'es-hangul';
import { letterRuns, matchKey } from '../../../rooms/matchKey.ts';
import type { Answer } from './answer.ts';
import { givesAway } from './nearness.ts';
import { spellingsOf, withoutAccents } from './spelling.ts';

export interface Verdict {
  kind: 'correct' | 'wrong' | 'chat';
  /** Set when the message would give the word away. */
  near: 'close' | 'other-language' | null;
}

const ONLY_LONE_JAMO = /^[\u3131-\u318e]*$/;

/** A message of more words than this, and than the answer, is chat. */
const GUESS_WORDS = 3;

function countWords(text: string): number {
  return text.split(/\s+/).filter((word) => letterRuns(word).length > 0).length;
}

/** Textbooks list `to run` and `der Hund`. The word alone is not the answer, but gives it away. */
const ARTICLE = /^(?:(?:to|an?|the|der|die|das|eine?|les?|la|une?|el|los|las|una|il)\s+|l['’])(?=\S)/i;

type Keys = Record<'accepted' | 'otherLanguage' | 'withoutArticle', string[]>;
const knownKeys = new WeakMap<Answer, Keys>();

/** Worked out once a round, not for every guess. */
function keysOf(answer: Answer): Keys {
  const keys = knownKeys.get(answer) ?? {
    accepted: answer.accepted.flatMap(spellingsOf),
    otherLanguage: answer.otherLanguage.flatMap(spellingsOf),
    withoutArticle: [...answer.accepted, ...answer.otherLanguage].flatMap((form) =>
      ARTICLE.test(form) ? spellingsOf(form.replace(ARTICLE, '')) : [],
    ),
  };
  knownKeys.set(answer, keys);
  return keys;
}

/** Judges a message from a player who has not guessed the word yet. */
export function judge(text: string, answer: Answer): Verdict {
  const key = withoutAccents(matchKey(text));
  const { accepted, otherLanguage, withoutArticle } = keysOf(answer);
  if (accepted.includes(key)) return { kind: 'correct', near: null };
  if (otherLanguage.includes(key)) return { kind: 'wrong', near: 'other-language' };

  const targets = [...accepted, ...otherLanguage, ...withoutArticle];
  if (ONLY_LONE_JAMO.test(letterRuns(text).join(''))) {
    // A message of bare jamo is close only if it spells the word: ㅋㅗ spells 코, but ㅋㅋ is just laughter.
    const spelt = targets.some((target) => key.includes(disassemble(target)));
    return { kind: 'chat', near: spelt ? 'close' : null };
  }
  const isGuess = countWords(text) <= Math.max(GUESS_WORDS, countWords(answer.text));
  return { kind: isGuess ? 'wrong' : 'chat', near: givesAway(text, targets) ? 'close' : null };
}
