/** Whether a message would give a word away. A target is one of the word's `spellingsOf`. */
import { assemble, convertHangulToQwerty, disassemble } from 'es-hangul';
import { hasHangul, letterRuns, matchKey } from '../../../rooms/matchKey.ts';
import { withoutAccents } from './spelling.ts';

const LONE_JAMO = /[\u3131-\u318e]+/;
/** A Korean ending may follow a word in letters without a space: cat인가? */
const SCRIPT_CHANGE =
  /(?<=\p{Script=Hangul})(?=\P{Script=Hangul})|(?<=\P{Script=Hangul})(?=\p{Script=Hangul})/u;
/** The syllables that laughter or tears run into: typing ㅋㅋㅋ after 호랑이 gives 호랑잌ㅋㅋ, and ㅠㅠ after 곰 gives 고뮤ㅠ. */
const RUN_INTO = /[가-힣]{1,2}(?=[\u3131-\u318e])/g;

/** The particles and endings that follow a noun in a guess: 말이야, 말인가요, 말같은데. */
const KOREAN_ENDING =
  /^(?:[은는이가을를도만과와의에]|이?(?:야|요|다|지|네|냐|니|랑|죠|구나|라고|잖아|네요|지요)|[이예에]에?요|인(?:가|데|듯|가봐|가요|데요|[거것]같.*)|일[까걸듯]요?|입니[다까]|임|같.+|맞.+|아[니닌님냐닐].*)?$/;

/** Common words that are never taken for a typo of a short answer: "want" for ant, 잘 for 말. */
const EVERYDAY_WORDS = new Set(
  `a i an am as at be by do go he hi if in is it me my no of oh ok on or so to up us we all and any are bad big but can
  did for get got had has her him his how its let lol may not now one our out put say see she the too try two was way who
  why yes yet you cant come does dont draw from good hard have help here hint idea just know like look make more nice
  that them then they this time very wait want well what when will with word your about could guess looks maybe there
  thing think 거 건 걸 것 게 그 나 난 내 너 넌 네 다 더 또 못 뭐 뭔 뭘 수 아 안 오 와 왜 음 이 잘 저 좀 참 한 할 해 헉 헐 이거 저거 그거
  이게 저게 뭐지 뭐야 혹시 정말 진짜 너무 아니 그림 사람`.split(/\s+/),
);

/** A word in letters counts inside a longer word only from this length. "cat" in "education" is an accident. */
const UNMISTAKABLE_LETTERS = 5;
const UNMISTAKABLE_SYLLABLES = 3;

/** Whether two texts differ by one typo: one unit added, dropped or changed, or two neighbours swapped. */
function withinOneSlip(first: string, second: string): boolean {
  const [a, b] = [[...first], [...second]];
  while (a.length > 0 && a.at(-1) === b.at(-1)) [a, b].forEach((units) => units.pop());
  while (a.length > 0 && a[0] === b[0]) [a, b].forEach((units) => units.shift());
  if (a.length <= 1 && b.length <= 1) return true;
  return a.length === 2 && b.length === 2 && a[0] === b[1] && a[1] === b[0];
}

/** Jamo are counted both as written (ㅘ is one) and as typed (ㅗ, ㅏ), since either slip is a near miss. */
function isOneAway(key: string, target: string): boolean {
  if (Math.abs(key.length - target.length) > 2) return false;
  if (!hasHangul(target)) return withinOneSlip(key, target);
  return (
    withinOneSlip(key.normalize('NFD'), target.normalize('NFD')) ||
    withinOneSlip(disassemble(key), disassemble(target))
  );
}

/** Each word, and each run of neighbouring words joined, that is not much longer than the target. */
function phrasesIn(words: readonly string[], target: string): string[][] {
  return words.flatMap((_, first) => {
    const phrases: string[][] = [];
    for (let end = first + 1; end <= words.length; end++) {
      phrases.push(words.slice(first, end));
      if (words.slice(first, end).join('').length > target.length) break;
    }
    return phrases;
  });
}

/** As in "raaaabbit". No English word has a letter three times running. */
function isStretched(word: string, target: string): boolean {
  const squeezed = (text: string): string => text.replace(/(.)\1+/gu, '$1');
  return /(.)\1\1/u.test(word) && squeezed(word) === squeezed(target);
}

/** As in "a t-rex", "c a t?", "two cats", "catttt" and "is it a rabbti". */
function hasInLetters(words: readonly string[], target: string): boolean {
  const isLong = [...target].length >= UNMISTAKABLE_LETTERS;
  if (isLong && words.join('').includes(target)) return true;
  if (words.some((word) => isStretched(word, target))) return true;
  return phrasesIn(words, target).some((phrase) => {
    const spelt = phrase.join('');
    const tail = spelt.slice(target.length);
    const stretched = [...tail].every((letter) => target.endsWith(letter));
    if (spelt.startsWith(target) && (stretched || tail === 's' || tail === 'es')) return true;
    if ((phrase.length > 1 && !isLong) || phrase.every((word) => EVERYDAY_WORDS.has(word))) return false;
    return isOneAway(spelt, target) || (isLong && isOneAway(spelt.replace(/s$/, ''), target));
  });
}

/** As in 혹시 호랑이인가요, 말이야 and 이거 호랭이 맞지; but not 말 in 정말. */
function hasInKorean(words: readonly string[], target: string): boolean {
  const joined = words.join('');
  if (target.length > 1 && joined.includes(target)) return true;
  if (target.length >= UNMISTAKABLE_SYLLABLES) {
    return [...joined].some((_, at) =>
      [0, 1].some((extra) => isOneAway(joined.slice(at, at + target.length + extra), target)),
    );
  }
  return words.some((word) => {
    if (word.startsWith(target) && KOREAN_ENDING.test(word.replaceAll(target, ''))) return true;
    const [stem, ending] = [word.slice(0, target.length), word.slice(target.length)];
    const mayBeSlip = !EVERYDAY_WORDS.has(word) && !EVERYDAY_WORDS.has(stem) && KOREAN_ENDING.test(ending);
    return mayBeSlip && (isOneAway(stem, target) || isOneAway(word, target));
  });
}

/** The message's words: as they stand, and as they were before laughter or tears ran into them. */
function readingsOf(text: string): string[][] {
  const plain = withoutAccents(letterRuns(text).join(' '));
  const before = plain.replace(RUN_INTO, (syllables) => assemble([...disassemble(syllables)].slice(0, -1)));
  return [plain, ...(before === plain ? [] : [before])].map((reading) =>
    reading
      .split(' ')
      .flatMap((run) => run.split(LONE_JAMO))
      .flatMap((run) => run.split(SCRIPT_CHANGE))
      .filter((word) => word !== ''),
  );
}

export function givesAway(text: string, targets: readonly string[]): boolean {
  const key = withoutAccents(matchKey(text));
  const readings = readingsOf(text);
  return targets.some((target) => {
    if (isOneAway(key, target)) return true;
    if (letterRuns(target).length === 0) return text.includes(target);
    if (!hasHangul(target)) return readings.some((words) => hasInLetters(words, target));
    // 호랑이 typed with the keyboard left on English is ghfkddl, which a Korean reader can make out.
    const mistyped = convertHangulToQwerty(target).toLowerCase();
    if (mistyped.length >= UNMISTAKABLE_LETTERS && key.includes(mistyped)) return true;
    if (target.length > 1 && LONE_JAMO.test(key) && disassemble(key).includes(disassemble(target)))
      return true;
    return readings.some((words) => hasInKorean(words, target));
  });
}
