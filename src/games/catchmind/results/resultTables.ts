import type { CsvRows } from '../../../features/rooms/results/csv';
import { defineTexts, type Language } from '../../../platform/language';
import type { ResultsView } from '../rules/view';

const HEADINGS = defineTexts({
  en: {
    players: ['Rank', 'Name', 'Points', 'Words guessed'],
    words: ['Round', 'Word', 'Drawn by', 'Got it', 'Guessers', 'Commonest wrong guesses'],
  },
  ko: {
    players: ['순위', '이름', '점수', '맞힌 단어 수'],
    words: ['라운드', '제시어', '출제자', '맞힌 사람 수', '도전한 사람 수', '많이 나온 오답'],
  },
});

/** The host's CSV: a row a player, then a row a word. */
export function resultTables({ ranking, words = [] }: ResultsView, language: Language): CsvRows[] {
  const headings = HEADINGS[language];
  const playerRows = ranking.map(({ rank, name, score, playerId }) => {
    return [rank, name, score, words.filter(({ solverIds }) => solverIds.includes(playerId)).length];
  });
  const wordRows = words.map(({ round, word, drawerName, solverIds, guessers, wrong }) => {
    const commonest = wrong.map(({ text, players }) => `${text} ×${players}`).join(', ');
    return [round, word, drawerName, solverIds.length, guessers, commonest];
  });
  return [
    [headings.players, ...playerRows],
    [headings.words, ...wordRows],
  ];
}
