import { letterRuns, matchKey } from '../../../../rooms/matchKey';

/** What a heading says about its column. `neutral` and `side` (of a flash card) may head either words or answers. */
export type Heading = 'word' | 'answer' | 'neutral' | 'side' | 'unused' | `language:${string}`;

const KEYS = {
  word: `word words 단어 낱말 제시어 영단어 영어단어 wort wörter vokabel mot mots palabra palabras parola palavra woord
    słowo слово kelime kata từ từvựng 単語 英単語 单词 單字 單詞 词语 生词 كلمة الكلمة מילה คำศัพท์`,
  answer: `answer answers synonym synonyms translation translations meaning meanings definition definitions alias
    aliases alternative alternatives otheranswers acceptedanswers 뜻 의미 번역 해석 정답 다른정답 유의어 동의어 비슷한말 우리말
    우리말뜻 한글뜻 한국어뜻 영어뜻 bedeutung übersetzung traduction sens définition significado traducción definición
    significato traduzione tradução betekenis vertaling znaczenie tłumaczenie перевод значение anlam anlamı arti nghĩa
    意味 訳 日本語訳 意思 释义 词义 翻译 معنى المعنى الترجمة תרגום פירוש ความหมาย คำแปล`,
  neutral: `term terms keyword keywords vocabulary vocab wordlist expression phrase en ko eng kor 어휘 단어목록
    표현 한글 한국어단어 한글단어 begriff terme término`,
  side: 'front back 앞면 뒷면',
  unused: `no nr num number id index category topic theme level difficulty grade unit lesson chapter day week page date
    note notes remark remarks comment comments memo hint tag tags example examples sentence sentences pos partofspeech
    wordclass wordtype type pronunciation phonetic phonetics ipa antonym antonyms opposite image picture audio source
    frequency rank 메모 번호 순번 연번 순서 분류 주제 난이도 단원 비고 품사 예문 예시 예문해석 예문뜻 발음 발음기호 반의어 반대말 학년 등급
    날짜 출처 쪽 힌트 카테고리 artikel beispiel beispielsatz wortart nummer kategorie exemple catégorie numéro ejemplo categoría
    número пример номер stt 番号 例文 品詞 発音 序号 例句 词性 音标`,
} as const;

const LANGUAGES =
  'en ko de fr es it pt nl pl ru uk tr vi id th ja zh ar he hi sv da no fi cs hu el la mn tl'.split(' ');
/** Beside its own name, a language is known by its name in these. */
const NAMED_IN = ['en', 'ko', 'de', 'fr', 'es', 'ja', 'zh'];

function allHeadings(): Map<string, Heading> {
  const headings = new Map<string, Heading>();
  for (const language of LANGUAGES) {
    for (const namedIn of [language, ...NAMED_IN]) {
      const name = new Intl.DisplayNames(namedIn, { type: 'language' }).of(language);
      if (name) headings.set(matchKey(name), `language:${language}`);
    }
  }
  for (const [heading, keys] of Object.entries(KEYS)) {
    for (const key of keys.split(/\s+/)) headings.set(matchKey(key), heading as Heading);
  }
  return headings;
}

const HEADINGS = allHeadings();
/** In `Example of the word` or `단어 뜻`, the part that comes first here decides. */
const PRECEDENCE: readonly Heading[] = ['unused', 'answer', 'word'];

/** What a cell would mean as a heading, or null if it is none that we know. */
export function headingOf(cell: string): Heading | null {
  if (/^(?:#|№)$/.test(cell)) return 'unused';
  const whole = HEADINGS.get(matchKey(cell).replace(/\d+$/, ''));
  if (whole) return whole;
  const parts = letterRuns(cell).flatMap((run) => (/^\d+$/.test(run) ? [] : (HEADINGS.get(run) ?? null)));
  const known = parts.filter((part) => part !== null);
  if (known.length * 2 < parts.length) return null;
  return PRECEDENCE.find((heading) => known.includes(heading)) ?? known[0] ?? null;
}
