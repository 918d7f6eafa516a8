import { describe, expect, test } from 'vitest';
import {
  MAX_WORD_FILE_BYTES,
  readWordFile,
  readWordText,
} from '../../../../src/games/catchmind/words/wordFile.ts';

const WORDS = [
  ['사과', 'apple'],
  ['똠얌꿍', 'tom yum'],
  ['배', 'pear', 'ship'],
];
const PLAIN = '사과,apple\n똠얌꿍,tom yum\n배,pear,ship\n';
/** 똠 is one of the syllables that CP949 has and EUC-KR lacks. */
const CP949 = 'bbe7b0fa2c6170706c650d0a8c63bee4b2e12c746f6d2079756d0d0ab9e82c706561722c736869700d0a';

const utf8 = (text: string) => Buffer.from(text);
const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const wordsOf = (text: string) => {
  const file = readWordText(text);
  return file.ok ? file.words : file;
};

test.each([
  ['UTF-8', utf8(PLAIN)],
  ['UTF-8 with a byte-order mark and CRLF', utf8(`\ufeff${PLAIN.replaceAll('\n', '\r\n')}`)],
  ['old Mac line ends and decomposed Hangul', utf8(PLAIN.replaceAll('\n', '\r').normalize('NFD'))],
  ['CP949', Buffer.from(CP949, 'hex')],
  ["Excel's Unicode text", utf16(`\ufeff${PLAIN.replaceAll(',', '\t').replaceAll('\n', '\r\n')}`)],
  ['big-endian UTF-16', utf16(`\ufeff${PLAIN}`).swap16()],
  ['UTF-16 without a mark', utf16(PLAIN)],
  ['big-endian UTF-16 without a mark', utf16(PLAIN).swap16()],
  ['semicolons', utf8(PLAIN.replaceAll(',', ';'))],
  ['a sep= line', utf8(`sep=;\n${PLAIN.replaceAll(',', ';')}`)],
  ['mixed separators', utf8('사과\tapple\n똠얌꿍; tom yum\n배，pear, ship')],
  ['quotes', utf8('"사과", "apple"\n"똠얌꿍" , "tom\nyum"\n"배","pear, ship"')],
  ['empty rows and cells', utf8('\n,,\n사과,apple,\n \n,똠얌꿍,tom\u00a0yum\n배,pear,ship\n,,\n')],
  ['a header row', utf8(`Word,Translation,Other answers\n${PLAIN}`)],
  ['a header with a heading of its own', utf8(`단어,영어 표현,기타\n${PLAIN}`)],
  ['a title above a Korean header', utf8(`3학년 낱말,,\n\n단어,뜻,\n${PLAIN}`)],
  [
    'columns that are not answers',
    utf8('번호,단어,분류,뜻,\n7,사과,과일,apple,\n3,똠얌꿍,음식,tom yum,\n9,배,,pear,ship'),
  ],
  ['the word in a later column', utf8('meaning,word,remarks,\napple,사과,ok\ntom yum,똠얌꿍\npear,배,,ship')],
  ['a comment and a code fence', utf8(`\`\`\`csv\n# Week 3\n${PLAIN}\`\`\``)],
  ['numbered rows', utf8('1,사과,apple\n2,똠얌꿍,tom yum\n3,배,pear,ship')],
  ['a numbered list', utf8('1. 사과, apple\n2. 똠얌꿍, tom yum\n3. 배, pear, ship')],
])('a list saved with %s is the same list', (_, bytes) => {
  expect(readWordFile(bytes)).toMatchObject({ ok: true, words: WORDS });
});

test('one line is a list of words', () => {
  for (const line of ['cat, hot dog,사과\n\n', 'cat;hot dog;사과', 'cat\thot dog\t사과']) {
    expect(wordsOf(line)).toEqual([['cat'], ['hot dog'], ['사과']]);
  }
});

test('a header is reported, and what only looks like one is kept', () => {
  expect(readWordText('word\ncat\ndog')).toMatchObject({ header: ['word'], words: [['cat'], ['dog']] });
  expect(wordsOf('cat\nword\ndog')).toHaveLength(3);
  expect(wordsOf('answer,대답\nquestion,질문')).toHaveLength(2);
  expect(wordsOf('word')).toEqual([['word']]);
});

test('a word that is listed twice is kept once, with the answers of both', () => {
  const file = readWordText('배,pear\nCat\n배,ship\ncat');
  expect(file).toMatchObject({ words: [['배', 'pear', 'ship'], ['Cat']], duplicates: 2 });
});

describe('a list is refused with its line and value', () => {
  const numbered = (count: number) => Array.from({ length: count }, (_, at) => `w${at}`);

  test.each([
    [`cat\n\n${'가'.repeat(33)}`, 'word-too-long', 3, '가'.repeat(33)],
    [numbered(2001).join('\n'), 'too-many-words', 2001, 'w2000'],
    [`cat\n${numbered(9).join()}`, 'too-many-answers', 2, 'w0'],
    ['cat\n"dog\nbird', 'unclosed-quote', 2, '"dog'],
    [' \n,,\n', 'empty', null, null],
  ])('case %#', (text, problem, line, value) => {
    expect(readWordText(text)).toEqual({ ok: false, problem, line, value });
  });

  test('but not at the limits themselves', () => {
    expect(wordsOf([...numbered(1999), '가'.repeat(32)].join())).toHaveLength(2000);
  });
});

test('a spreadsheet, a picture or a huge file is named as such', () => {
  const files = ['504b03041400060008000000', '89504e470d0a1a0a0000000d', 'd0cf11e0a1b11ae100000000'];
  for (const hex of files)
    expect(readWordFile(Buffer.from(hex, 'hex'))).toMatchObject({ problem: 'not-text' });
  expect(readWordFile(utf8('cat\0\ndog,개\n\n'))).toMatchObject({ problem: 'not-text' });
  expect(readWordFile(new Uint8Array(MAX_WORD_FILE_BYTES + 1))).toMatchObject({ problem: 'file-too-large' });
});
