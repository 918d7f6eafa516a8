import { defineTexts } from '../../../platform/language';
import { LIMITS } from '../rules/limits';

const MOST_WORDS = LIMITS.ownWords.toLocaleString('en');

export const OWN_WORDS = defineTexts({
  en: {
    title: 'Your own words',
    paste: 'Type or paste a list',
    how: 'One word a line, then its translation or other accepted answers after commas. Or a single line of words.',
    example: 'tiger, 호랑이\nbicycle, bike, 자전거\nrainbow',
    file: 'Pick a .txt or .csv file',
    word: 'Word',
    answers: 'Also accepted',
    preview: 'Preview',
    count: (words: number) => (words === 1 ? '1 word' : `${words} words`),
    duplicates: (count: number) => `${count} repeated, left out`,
    header: (row: string) => `“${row}” taken as a heading`,
    use: 'Use these words',
    remove: 'Remove the list',
    line: (line: number) => `Line ${line}`,
    problems: {
      empty: 'There are no words in it. Put one word on each line.',
      'not-text': 'This is not a text file. In your spreadsheet or editor, save it as CSV or TXT.',
      unreadable: 'The file could not be opened. Pick it again, or paste its words.',
      'file-too-large': `The file is too large for a list of ${MOST_WORDS} words. Check that it is the right one.`,
      'unclosed-quote': 'A quotation mark is opened and never closed. Close it or take it out.',
      'too-many-words': `A list can have ${MOST_WORDS} words at most. Shorten it.`,
      'word-too-long': `A word can have ${LIMITS.ownWordLength} characters at most. Shorten it.`,
      'too-many-answers': `A line can have ${LIMITS.answersPerOwnWord} answers at most. Put each word on its own line.`,
    },
  },
  ko: {
    title: '내 단어',
    paste: '단어를 입력하거나 붙여 넣으세요',
    how: '한 줄에 한 단어씩 쓰고, 쉼표 뒤에 번역이나 함께 인정할 답을 적어요. 한 줄에 단어만 죽 늘어놓아도 돼요.',
    example: '호랑이, tiger\n자전거, bicycle, bike\n무지개',
    file: '.txt 또는 .csv 파일 고르기',
    word: '제시어',
    answers: '함께 인정하는 답',
    preview: '미리보기',
    count: (words) => `단어 ${words}개`,
    duplicates: (count) => `중복 ${count}개 제외`,
    header: (row) => `‘${row}’ 줄은 제목으로 보고 제외`,
    use: '이 단어로 하기',
    remove: '목록 지우기',
    line: (line) => `${line}번째 줄`,
    problems: {
      empty: '단어가 하나도 없어요. 한 줄에 한 단어씩 적어 주세요.',
      'not-text': '텍스트 파일이 아니에요. 엑셀이나 한글에서 CSV 또는 TXT로 저장해 주세요.',
      unreadable: '파일을 열 수 없어요. 다시 고르거나 단어를 붙여 넣어 주세요.',
      'file-too-large': `단어 ${MOST_WORDS}개 목록이라기엔 파일이 너무 커요. 맞는 파일인지 확인해 주세요.`,
      'unclosed-quote': '닫지 않은 따옴표가 있어요. 닫거나 지워 주세요.',
      'too-many-words': `단어는 ${MOST_WORDS}개까지 넣을 수 있어요. 목록을 줄여 주세요.`,
      'word-too-long': `단어는 ${LIMITS.ownWordLength}자까지 쓸 수 있어요. 조금 줄여 주세요.`,
      'too-many-answers': `한 줄에 답은 ${LIMITS.answersPerOwnWord}개까지예요. 단어마다 줄을 바꿔 주세요.`,
    },
  },
});
