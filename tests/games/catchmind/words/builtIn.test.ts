import { expect, test } from 'vitest';
import { BUILT_IN_WORDS } from '../../../../src/games/catchmind/words/builtIn.ts';
import { matchKey } from '../../../../src/rooms/matchKey.ts';
import { isProfane } from '../../../../src/games/catchmind/words/profanity.ts';
import { CATEGORIES, LEVELS } from '../../../../src/games/catchmind/words/word.ts';

const forms = BUILT_IN_WORDS.flatMap(({ ko, en }) => [...ko, ...en]);

test('there are over 400 words, and over 130 at each level', () => {
  expect(BUILT_IN_WORDS.length).toBeGreaterThan(400);
  for (const level of LEVELS)
    expect(BUILT_IN_WORDS.filter((word) => word.level === level).length).toBeGreaterThan(130);
});

test('every word is in Korean and in English', () => {
  const malformed = BUILT_IN_WORDS.filter(
    ({ ko, en }) =>
      !/^[가-힣]+(?:[ /][가-힣]+)*$/.test(ko.join('/')) || !/^[a-z]+(?:[ /-][a-z]+)*$/i.test(en.join('/')),
  );
  expect(malformed).toEqual([]);
});

test('no answer belongs to two words, or is the name of a category', () => {
  const keys = [...CATEGORIES, ...forms.map(matchKey)];
  expect(keys.filter((key, at) => keys.indexOf(key) !== at)).toEqual([]);
});

test('the filter lets every word through, alone or in a sentence', () => {
  expect(forms.filter((form) => isProfane(form) || isProfane(`${form} 맞지?`))).toEqual([]);
});

test.each([
  '씨발',
  '시 발',
  '씨1발',
  'ㅅㅂ',
  '병신아',
  '개새끼',
  '존나 어렵네',
  'tlqkf',
  'FUCK',
  'sh1t',
  'f u c k',
  'ｂｉｔｃｈ',
])('the filter stops "%s"', (text) => expect(isProfane(text)).toBe(true));

test.each([
  '^^',
  'ㅋㅋㅋ',
  'ㅠㅠ',
  'ㅎㄹㅇ',
  '새끼 고양이',
  '시발점',
  '아저씨 발',
  '졸라맨',
  '3학년 18번',
  'Essex',
  'class pass',
  'cockpit',
  'shiitake',
  '🐯',
])('the filter lets "%s" through', (text) => expect(isProfane(text)).toBe(false));
