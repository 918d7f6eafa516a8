import { disassemble } from 'es-hangul';
import type { Answer } from './answer.ts';
import { hasHangul, letterRuns, matchKey } from '../../../rooms/matchKey.ts';

export interface Verdict {
  kind: 'correct' | 'wrong' | 'chat';
  /** Set when the message would give the word away. */
  near: 'close' | 'other-language' | null;
}

const LONE_JAMO = /[\u3131-\u318e]+/;
const ONLY_LONE_JAMO = /^[\u3131-\u318e]*$/;

/** The particles and endings that follow a noun in a guess: 말이야, 말인가요, 말같은데. */
const KOREAN_ENDING =
  /^(?:[은는이가을를도만과와의에]|이?(?:야|요|다|지|네|냐|니|랑|죠|구나|라고|잖아|네요|지요)|[이예에]에?요|인(?:가|데|듯|가봐|가요|데요|[거것]같.*)|일[까걸듯]요?|입니[다까]|임|같.+|맞.+|아[니닌님냐닐].*)?$/;

/** From this length a word in letters is no accident inside another: "cat" in "education" is one. */
const UNMISTAKABLE_LETTERS = 5;

/** Equal but for one unit added, dropped or changed, or two neighbours swapped. */
function withinOneSlip(first: string, second: string): boolean {
  const [a, b] = [[...first], [...second]];
  while (a.length > 0 && a.at(-1) === b.at(-1)) [a, b].forEach((units) => units.pop());
  while (a.length > 0 && a[0] === b[0]) [a, b].forEach((units) => units.shift());
  if (a.length <= 1 && b.length <= 1) return true;
  return a.length === 2 && b.length === 2 && a[0] === b[1] && a[1] === b[0];
}

/** Jamo are counted both as written (ㅘ is one) and as typed (ㅗ, ㅏ), since either slip is a near miss. */
function isOneAway(key: string, target: string): boolean {
  if (!hasHangul(target)) return withinOneSlip(key, target);
  return (
    withinOneSlip(key.normalize('NFD'), target.normalize('NFD')) ||
    withinOneSlip(disassemble(key), disassemble(target))
  );
}

/** Whether some neighbouring runs spell the target, as in "a t-rex" or "c a t?", perhaps as a plural. */
function spellsOut(runs: string[], target: string): boolean {
  return runs.some((_, first) => {
    let spelt = '';
    for (const run of runs.slice(first)) {
      spelt += run;
      if (spelt.length >= target.length) break;
    }
    const tail = spelt.slice(target.length);
    const stretched = [...tail].every((letter) => target.endsWith(letter));
    return spelt.startsWith(target) && (stretched || tail === 's' || tail === 'es');
  });
}

function isInside(text: string, target: string): boolean {
  const runs = letterRuns(text).flatMap((run) => run.split(LONE_JAMO));
  const length = [...target].length;
  if (!hasHangul(target)) {
    if (length >= UNMISTAKABLE_LETTERS) return matchKey(text).includes(target);
    if (letterRuns(target).length === 0) return text.includes(target);
    // A Korean ending may follow a word in letters without a space: cat인가?
    return spellsOut(
      runs.flatMap((run) => run.split(/\p{Script=Hangul}+/u)),
      target,
    );
  }
  if (length > 1) return matchKey(text).includes(target);
  return runs.some((run) => {
    const rest = run.replaceAll(target, '');
    return run.startsWith(target) && KOREAN_ENDING.test(rest);
  });
}

function countWords(text: string): number {
  return text.split(/\s+/).filter((word) => letterRuns(word).length > 0).length;
}

type Keys = Record<'accepted' | 'otherLanguage', string[]>;
const knownKeys = new WeakMap<Answer, Keys>();

/** Worked out once a round, not for every guess. */
function keysOf(answer: Answer): Keys {
  const keys = knownKeys.get(answer) ?? {
    accepted: answer.accepted.map(matchKey),
    otherLanguage: answer.otherLanguage.map(matchKey),
  };
  knownKeys.set(answer, keys);
  return keys;
}

/** What a message from someone who does not have the word amounts to. */
export function judge(text: string, answer: Answer): Verdict {
  const key = matchKey(text);
  const { accepted, otherLanguage } = keysOf(answer);
  if (accepted.includes(key)) return { kind: 'correct', near: null };
  if (otherLanguage.includes(key)) return { kind: 'wrong', near: 'other-language' };

  const targets = [...accepted, ...otherLanguage];
  if (ONLY_LONE_JAMO.test(letterRuns(text).join(''))) {
    // ㅋㅋ is one jamo from 코 and means nothing by it, but ㅋㅗ spells it.
    const spelt = targets.some((target) => key.includes(disassemble(target)));
    return { kind: 'chat', near: spelt ? 'close' : null };
  }
  const close = targets.some((target) => isOneAway(key, target) || isInside(text, target));
  const isGuess = countWords(text) <= Math.max(1, countWords(answer.text));
  return { kind: isGuess ? 'wrong' : 'chat', near: close ? 'close' : null };
}
