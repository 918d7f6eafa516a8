import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/universal';
import {
  EMPTY_DRAFT,
  outcomeOf,
  withSheets,
  withText,
} from '../../../../src/games/catchmind/own-words/draft';
import { asOneList, splitAtSpaces } from '../../../../src/games/catchmind/own-words/reading/layout';
import { SHEET_LIMITS } from '../../../../src/games/catchmind/own-words/reading/sheet';
import { sheetsOfFile } from '../../../../src/games/catchmind/own-words/reading/wordFile';
import expected from './lists/expected.json';

function resultOf(draft) {
  const outcome = outcomeOf(draft);
  return outcome?.ok ? outcome.words : outcome;
}
const wordsOf = (text: string) => resultOf(withText(EMPTY_DRAFT, text));
const doubtsOf = (text: string) => withText(EMPTY_DRAFT, text).layout.doubts.map(({ kind }) => kind);
const wordsOfFile = async (bytes: BlobPart) =>
  resultOf(withSheets(EMPTY_DRAFT, await sheetsOfFile(new Blob([bytes]))));
/** `a=b c=d` is two words with an answer each. */
const words = (short: string) => short.split(' ').map((word) => word.replaceAll('_', ' ').split('='));

test.each(Object.entries(expected))('%s', async (name, reading) => {
  expect(await wordsOfFile(readFileSync(new URL(`lists/${name}`, import.meta.url)))).toEqual(reading);
});

const WORDS = words('사과=apple 포도=wine_grape 배=pear=ship');
const PLAIN = '사과,apple\n포도,wine grape\n배,pear,ship\n';
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

test.each<[string, BlobPart]>([
  ['UTF-8', PLAIN],
  ['UTF-8 with a byte-order mark and CRLF', `\ufeff${PLAIN.replaceAll('\n', '\r\n')}`],
  ['old Mac line ends and decomposed Hangul', PLAIN.replaceAll('\n', '\r').normalize('NFD')],
  ['CP949', iconv.encode(PLAIN, 'cp949')],
  ['an end-of-file mark', iconv.encode(`${PLAIN}\x1a`, 'cp949')],
  ["Excel's Unicode text", utf16(`\ufeff${PLAIN.replaceAll(',', '\t').replaceAll('\n', '\r\n')}`)],
  ['big-endian UTF-16', utf16(`\ufeff${PLAIN}`).swap16()],
  ['UTF-16 without a mark', utf16(PLAIN)],
  ['big-endian UTF-16 without a mark', utf16(PLAIN).swap16()],
  ['semicolons', PLAIN.replaceAll(',', ';')],
  ['a sep= line', `sep=;\n${PLAIN.replaceAll(',', ';')}`],
  ['mixed separators', '사과\tapple\n포도; wine grape\n배，pear, ship'],
  ['quotes', '"사과", "apple"\n"포도" , "wine\ngrape"\n"배","pear, ship"'],
  ['empty rows and cells', '\n,,\n사과,apple,\n \n,포도,wine\u00a0grape\n배,pear,ship\n,,\n'],
  ['every column that a sheet has', PLAIN.replaceAll('\n', `${','.repeat(16_000)}\n`)],
  ['a form to fill in above it', `Name:,Date:\nClass: ______\n${PLAIN}`],
  ['a column of ids', 'W001,사과,apple\nW002,포도,wine grape\nW003,배,pear,ship'],
  ['placeholders for no answer', '사과,apple,-\n포도,wine grape,N/A\n배,pear,ship'],
  [
    'letters for numbers, and bold type',
    'a) **사과** - apple\nb) **포도** - wine grape\nc) **배** - pear - ship',
  ],
  ['section lines in angle brackets', '<과일>\n사과,apple\n포도,wine grape\n<탈것>\n배,pear,ship'],
  ['a header row', `Word,Translation,Other answers\n${PLAIN}`],
  ['a header with a heading of its own', `단어,영어 표현,기타\n${PLAIN}`],
  ['a header in French', `Coréen;Anglais\n${PLAIN.replaceAll(',', ';')}`],
  ['a header in a language that we do not list', `Neno,Tafsiri\n${PLAIN}`],
  ['a title above a Korean header', `3학년 낱말,,\n\n단어,뜻,\n${PLAIN}`],
  ['two titles above the header', `Vocabulary\nClass 3,Ms Kim\nWord,Meaning\n${PLAIN}`],
  [
    'columns that are not answers',
    '번호,단어,분류,뜻,\n7,사과,과일,apple,\n3,포도,음식,wine grape,\n9,배,,pear,ship',
  ],
  ['the word in a later column', 'meaning,word,remarks,\napple,사과,ok\nwine grape,포도\npear,배,,ship'],
  ['a comment and a code fence', `\`\`\`csv\n# Week 3\n${PLAIN}\`\`\``],
  [
    'a Markdown table',
    '| 단어 | 뜻 |\n|---|---|\n| 사과 | apple |\n| 포도 | wine grape |\n| 배 | pear, ship |',
  ],
  ['numbered rows', '1,사과,apple\n2,포도,wine grape\n5,배,pear,ship'],
  ['a numbered list', '1. 사과, apple\n2. 포도, wine grape\n3. 배, pear, ship'],
  ['numbers and single spaces', '1 사과 apple\n2 포도 wine grape\n3 배 pear, ship'],
  ['bullets and dashes', '- 사과 - apple\n- 포도 – wine grape\n- 배 - pear, ship'],
  ['equals signs', '사과=apple\n포도 = wine grape\n배=pear/ship'],
  ['meanings in brackets', '사과(apple)\n포도 (wine grape)\n배 (pear, ship)'],
  ['section lines', 'Day 1\n사과,apple\n[과일]\n포도,wine grape\n2과: 탈것\n배,pear,ship'],
  ['sections over colons', 'Unit 1: Fruit\n사과: apple\n포도: wine grape\nUnit 2: Sea\n배: pear, ship'],
  ['parts of speech in the meanings', '사과\tn. apple\n포도\t(n.) wine grape\n배\t1. pear 2. ship'],
  ['a note with a comma, unquoted', '사과,(red, green) apple\n포도,wine grape\n배,pear,ship'],
  ['a column of sounds', '사과,[sagwa],apple\n포도,[podo],wine grape\n배,[bae],pear,ship'],
  ['Quizlet, all on one line', '사과,apple;포도,wine grape;배,pear, ship;'],
  ['Anki, with no settings', '사과\tapple[sound:a.mp3]\n포도\twine&nbsp;grape\n배\tpear<br>ship'],
  [
    'Anki, with semicolons',
    '#separator:Semicolon\n#html:false\n#guid column:1\nx9;사과;apple\nb2;포도;wine grape\nc7;배;pear, ship',
  ],
])('a list saved with %s is the same list, with nothing in doubt', async (_, bytes) => {
  const draft = withSheets(EMPTY_DRAFT, await sheetsOfFile(new Blob([bytes])));
  expect([resultOf(draft), draft.layout.doubts]).toEqual([WORDS, []]);
});

test.each([
  ['cat, hot dog,사과\n\n', 'cat hot_dog 사과'],
  ['cat;hot dog;사과', 'cat hot_dog 사과'],
  ['cat\thot dog\t사과', 'cat hot_dog 사과'],
  ['cat: 고양이', 'cat=고양이'],
  ['cat 고양이, dog 개', 'cat=고양이 dog=개'],
  ['cat / hot dog / 사과', 'cat hot_dog 사과'],
  ['1. cat 2. hot dog 3. 사과', 'cat hot_dog 사과'],
  ['back\nleg\narm', 'back leg arm'],
  ['Front,Back\ncat,Katze', 'cat=Katze'],
  ['Question,Answer\nkoira,dog\nkissa,cat', 'koira=dog kissa=cat'],
  ['bat (animal)\nbat (sport)\nmouse (computer)', 'bat mouse'],
  ['Hund (dog)\nKatze (cat)\nMaus (mouse)', 'Hund=dog Katze=cat Maus=mouse'],
  ['Hund, -e\t개\nKatze, -n\t고양이', 'Hund=개 Katze=고양이'],
  ['CO2,이산화탄소\nO2,산소\nN2,질소', 'CO2=이산화탄소 O2=산소 N2=질소'],
  ['cat\n고양이\ndog\n개\nfox\n여우\nhen\n닭', 'cat=고양이 dog=개 fox=여우 hen=닭'],
  ['Word,cat,dog,fox\nMeaning,고양이,개,여우', 'cat=고양이 dog=개 fox=여우'],
  ['cat 고양이 dog 개\nfox 여우 hen 닭', 'cat=고양이 fox=여우 dog=개 hen=닭'],
  ['1. cat 고양이   3. dog 개\n2. fox 여우   4. hen 닭', 'cat=고양이 fox=여우 dog=개 hen=닭'],
  ['cat 명 고양이\nrun 동 달리다\ndog 명 개', 'cat=고양이 run=달리다 dog=개'],
  ['word', 'word'],
  ['word, cat, dog', 'word cat dog'],
  ['cat\nword\ndog', 'cat word dog'],
  ['cat\n\ndog\n\nbird', 'cat dog bird'],
  ['answer,대답\nquestion,질문', 'answer=대답 question=질문'],
  ['French,프랑스어\nGerman,독일어\nThai,태국어', 'French=프랑스어 German=독일어 Thai=태국어'],
  ['French\nGerman\nThai', 'French German Thai'],
  ['television,TV\ncat,고양이\ndog,개\nfox,여우', 'television=TV cat=고양이 dog=개 fox=여우'],
  ['tiger, 호랑이\nbicycle, bike, 자전거\nrainbow', 'tiger=호랑이 bicycle=bike=자전거 rainbow'],
  ['big,크다\nlarge,크다\nsmall,작다\nlittle,작다', 'big=크다 large=크다 small=작다 little=작다'],
  ['one,1\ntwo,2\nten,10', 'one=1 two=2 ten=10'],
  [
    'T-shirt\nAC/DC\n1/2\n3:00\n7 dwarfs\nTV 리모컨\nyo-yo',
    'T-shirt AC/DC 1/2 3:00 7_dwarfs TV_리모컨 yo-yo',
  ],
  [
    'How are you?,잘 지내요?\nSee you later.,나중에 또 봐요.',
    'How_are_you?=잘_지내요? See_you_later.=나중에_또_봐요.',
  ],
  ['<b>bold</b>\n<br/>', '<b>bold</b> <br/>'],
  ['🐯\n🦊', '🐯 🦊'],
  ['cat,고양이,dog,개\nfox,여우,hen,닭', 'cat=고양이 fox=여우 dog=개 hen=닭'],
  ['cat,Katze,,dog,Hund\nfox,Fuchs,,,', 'cat=Katze fox=Fuchs dog=Hund'],
  ['뜻,단어,뜻,단어\n고양이,cat,개,dog\n여우,fox,닭,hen', 'cat=고양이 fox=여우 dog=개 hen=닭'],
  [`Word,Note\ncat,${'long '.repeat(900)}\ndog,`, 'cat dog'],
  ['배,pear\nCat\n배,ship\ncat', '배=pear=ship Cat'],
])('%j is read as it is written', (text, short) => expect(wordsOf(text)).toEqual(words(short)));

test.each([
  ['Farm\ngoat,염소\nbarn,헛간', 'Farm goat=염소 barn=헛간', 'titles'],
  ['cat,dog,fox\nhen,owl,pig', 'cat=dog=fox hen=owl=pig', 'runs-on'],
  ['bicycle,bike\ncat,고양이\ndog,개\nfox,여우', 'bicycle=bike cat=고양이 dog=개 fox=여우', 'titles'],
  ['Sana,Käännös\nkoira,dog\nkissa,cat', 'Sana=Käännös koira=dog kissa=cat', 'titles'],
  ['PETS\ncat\ndog\n\nFOOD\nrice\nbread', 'PETS cat dog FOOD rice bread', 'titles'],
  ['Pets: cat, dog\nFood: rice, bread', 'Pets=cat=dog Food=rice=bread', 'runs-on'],
  ['Hund dog\nKatze cat\nMaus mouse', 'Hund_dog Katze_cat Maus_mouse', 'spaces'],
  ['사과 포도 배', '사과_포도_배', 'spaces'],
  ['eins,1\nzwei,2\ndrei,3', 'eins zwei drei', 'numbers'],
  ['cat - 고양이 - I have a cat.\ndog - 개 - The dog runs fast.', 'cat=고양이 dog=개', 'sentences'],
  ['cat,고양이,523\ndog,개,88', 'cat=고양이 dog=개', 'numbers'],
  ['cat,고양이,pet\ndog,개,pet\nfox,여우,wild', 'cat=고양이 dog=개 fox=여우', 'repeats'],
  [
    'Pets,cat,고양이\n,dog,개\nWild,fox,여우\n,owl,부엉이',
    'cat=고양이 dog=개 fox=여우 owl=부엉이',
    'repeats',
  ],
  [
    'cat\t"Meow" is what this small pet says all day\ndog\tA pet that barks at the postman',
    'cat dog',
    'sentences',
  ],
])('%j is read one way, with a warning', (text, short, doubt) => {
  expect([wordsOf(text), doubtsOf(text)]).toEqual([words(short), [doubt]]);
});

test.each([
  ['1. Hund dog\n2. Katze-cat\n3. Eis ice cream', splitAtSpaces, 'Hund=dog Katze=cat Eis=ice_cream'],
  ['사과 포도 배', splitAtSpaces, '사과 포도 배'],
  ['Pets: cat, dog\nFood: rice, bread', asOneList, 'Pets cat dog Food rice bread'],
])('%j can be read the other way', (text, reread, short) => {
  const draft = withText(EMPTY_DRAFT, text);
  expect(resultOf({ ...draft, layout: reread(draft.layout.rows) })).toEqual(words(short));
});

test('Windows-1252 keeps its accents', async () => {
  expect(await wordsOfFile(iconv.encode('café\ncrème', 'win1252'))).toEqual(words('café crème'));
  expect(await wordsOfFile(iconv.encode('Äpfel', 'win1252'))).toEqual(words('Äpfel'));
});

test('an answer too long to type is left out and reported', () => {
  const outcome = outcomeOf(withText(EMPTY_DRAFT, `cat,고양이\ndog,${'멍'.repeat(33)}\nfox,여우`));
  expect(outcome).toMatchObject({ words: words('cat=고양이 dog fox=여우'), longAnswers: ['멍'.repeat(33)] });
});

describe('a list is refused with its line and value', () => {
  const numbered = (count: number) => Array.from({ length: count }, (_, at) => `w${at}`);

  test.each([
    [`cat\n\n${'가'.repeat(33)}`, 'word-too-long', 3, '가'.repeat(33)],
    [numbered(2001).join('\n'), 'too-many-words', 2001, 'w2000'],
    [numbered(300_000).join('\n'), 'too-many-words', null, null],
    [numbered(5900).join(`\t${'sense '.repeat(80)}\n`), 'too-many-words', null, null],
    [numbered(300_000).join(), 'too-many-words', null, null],
    [`cat\n${numbered(9).join()}`, 'too-many-answers', 2, 'w0'],
    ['cat\n"dog\nbird', 'unclosed-quote', 2, '"dog'],
    [`cat${'\n'.repeat(3e6)}dog`, 'file-too-large', null, null],
    [' \n,,\n', 'empty', null, null],
    ['Word,Meaning\n', 'empty', null, null],
  ])('case %#', (text, problem, line, value) => {
    expect(wordsOf(text)).toEqual({ ok: false, problem, line, value });
  });

  test('but not at the limits themselves', () => {
    expect(wordsOf([...numbered(1999), '가'.repeat(32)].join())).toHaveLength(2000);
  });
});

test('a picture, another kind of zip or a huge file is named as such', async () => {
  for (const hex of ['89504e470d0a1a0a0000000d', 'd0cf11e0a1b11ae100000000'])
    expect(await wordsOfFile(Buffer.from(hex, 'hex'))).toMatchObject({ problem: 'not-text' });
  expect(await wordsOfFile('cat\0\ndog,개\n\n')).toMatchObject({ problem: 'not-text' });
  expect(await wordsOfFile(zipSync({ 'word/document.xml': new Uint8Array(9) }))).toMatchObject({
    problem: 'not-xlsx',
  });
  expect(await wordsOfFile(zipSync({ 'xl/sheet.xml': new Uint8Array(9e6) }, { level: 1 }))).toMatchObject({
    problem: 'file-too-large',
  });
  expect(await wordsOfFile(new Uint8Array(SHEET_LIMITS.bytes + 1))).toMatchObject({
    problem: 'file-too-large',
  });
});

test('a workbook gives a table for each tab that holds anything', async () => {
  const data = [
    ['3학년 낱말'],
    [],
    ['번호', '단어', '뜻'],
    [1, '사과', 'apple'],
    [2, '포도', 'wine grape'],
    [4, '배', 'pear, ship'],
  ];
  const tabs = [
    { sheet: 'Cover', data: [[null]] },
    { sheet: '1과', data },
    { sheet: '2과', data: [['cat'], ['dog']] },
  ];
  const sheets = await sheetsOfFile(await writeWorkbook(tabs).toBlob());
  expect(sheets.map(({ name }) => name)).toEqual(['1과', '2과']);
  expect([0, 1].map((tab) => resultOf(withSheets(EMPTY_DRAFT, sheets, tab)))).toEqual([
    WORDS,
    words('cat dog'),
  ]);
});

test('any text gives words within the limits, or a named problem', () => {
  const piece = fc.constantFrom(...'cat|귤|word|뜻|1|2.|,|;|\t|\n|\n|"|(|)|/|: | - |  |#|x'.split('|'));
  fc.assert(
    fc.property(fc.array(piece, { minLength: 1, maxLength: 40, size: 'max' }), (pieces) => {
      const result = wordsOf(`x${pieces.join('')}`);
      if (!Array.isArray(result)) expect(result.problem).toMatch(/\w/);
      else expect(result.flat().every((form) => form !== '' && [...form].length <= 32)).toBe(true);
    }),
    { numRuns: 500 },
  );
});
