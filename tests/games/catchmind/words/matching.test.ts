import { expect, test } from 'vitest';
import { ownAnswer } from '../../../../src/games/catchmind/words/answer.ts';
import { judge } from '../../../../src/games/catchmind/words/matching.ts';

function verdict(word: string, text: string) {
  const { kind, near } = judge(text, ownAnswer(word.split('/'), { language: 'en', requireLanguage: false }));
  return near ? `${kind}, ${near}` : kind;
}

test.each([
  ['ice cream', 'ICE-CREAM!!'],
  ['ice cream', 'icecream'],
  ['T-shirt', 'Ｔ　ｓｈｉｒｔ？'],
  ['호랑이', '호 랑 이~^^'],
  ['호랑이', '호랑이'.normalize('NFD')],
  ['호랑이'.normalize('NFD'), '호랑이'],
  ['café', 'cafe\u0301'],
  ['호랑이/범/tiger', 'Tiger ❤️'],
  ['ㅋㅋ', 'ㅋㅋ'],
  ['🐯', '🐯'],
])('%s is guessed by "%s"', (word, text) => {
  expect(verdict(word, text)).toBe('correct');
});

test.each([
  ['tiger', 'tigar'],
  ['tiger', 'tigr'],
  ['tiger', 'tigers'],
  ['tiger', 'tigre'],
  ['호랑이', '호랭이'],
  ['호랑이', '호라이'],
  ['호랑이', '호랑ㅇ'],
  ['호랑이', '호랑이ㅋㅋ'],
  ['사과', '사고'],
  ['사과', '사궈'],
  ['말', '발'],
  ['말', '말이야'],
  ['말', '말말말'],
  ['말', '말ㅋㅋ'],
  ['호랑이/tiger', 'tigar'],
  ['cat', 'cat인가'],
  ['cat', 'catttt'],
])('%s is nearly guessed by "%s"', (word, text) => {
  expect(verdict(word, text)).toBe('wrong, close');
});

test.each([
  ['tiger', 'is it a tiger?'],
  ['cat', 'two cats maybe'],
  ['cat', 'a c a t'],
  ['ice cream', 'I think ice cream'],
  ['호랑이', '혹시 호랑이인가요'],
  ['말', '이거 말 아니야?'],
  ['말', '저건 말인가'],
  ['코', 'ㅋㅗ'],
  ['🐯', '🐯🐯'],
])('%s is given away by "%s"', (word, text) => {
  expect(verdict(word, text)).toBe('chat, close');
});

test.each([
  ['말', '정말'],
  ['말', '말썽'],
  ['소', '소방차'],
  ['이', '이거'],
  ['cat', 'education'],
  ['tiger', 'timid'],
  ['사과', '사자'],
  ['호랑이', '고양이?'],
  ['ice cream', 'hot dog'],
])('%s is simply missed by "%s"', (word, text) => {
  expect(verdict(word, text)).toBe('wrong');
});

test.each([
  ['호랑이', '뭐지 ㅋㅋ'],
  ['호랑이', 'ㅋㅋ'],
  ['호랑이', 'ㅎㄹㅇ'],
  ['코', 'ㅋㅋ'],
  ['말', '정말 어렵다'],
  ['tiger', '???'],
  ['tiger', 'big cat'],
  ['ant', 'I want a hint'],
])('while %s is drawn, "%s" is chat', (word, text) => {
  expect(verdict(word, text)).toBe('chat');
});
