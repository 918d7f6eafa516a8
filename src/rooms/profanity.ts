import { check as isKoreanProfanity } from 'korcen';
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { letterRuns, matchKey } from './matchKey.ts';

const english = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** Ordinary words that the libraries flag, taken out before they look. */
const HARMLESS =
  /shiitake|cockpit|cockatoo|pussycat|pussy willow|cumin|fukuoka|rapeseed|색스폰|시발[점역]|\d\s*개년|새끼\s*(?=고양이|강아지|돼지|오리|사자|호랑이|곰|양|[손발]가락|줄)/g;

/** Common ones that korcen lets through; the last are 시발 and 병신 typed on the English layout. */
const MISSED_IN_KOREAN =
  /(?<![저날솜글박])[씨쒸][이\d]*[발빨팔벌]|존나(?!무)|졸라(?![맨서매대])|tlqkf|qudtls/;

/** Three or more letters that stand alone, as in "b a d". */
const SPACED_OUT = /\b(?:[a-z][ .\-_]){2,}[a-z]\b/g;

/** Nothing in it can stand for a Latin letter, so the costly English check is spared. */
const ONLY_KOREAN = /^[가-힣ㄱ-ㅣ\s?.,~^]*$/;

export function isProfane(text: string): boolean {
  const rest = text.toLowerCase().replace(HARMLESS, ' ');
  if (!ONLY_KOREAN.test(rest) && english.hasMatch(rest.replace(SPACED_OUT, matchKey))) return true;
  const letters = letterRuns(rest).join('');
  if (MISSED_IN_KOREAN.test(letters)) return true;
  // korcen reads symbols and Latin letters as jamo, which makes ^^ and Essex rude.
  const hangul = letters.replace(/\P{Script=Hangul}/gu, '');
  return hangul !== '' && isKoreanProfanity(hangul);
}
