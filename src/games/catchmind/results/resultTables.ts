import type { Table } from '../../../features/rooms/results/csv';
import { defineTexts, type Language } from '../../../platform/language';
import type { ResultsView } from '../rules/view';

const HEADINGS = defineTexts({
  en: { players: ['Rank', 'Name', 'Points'] },
  ko: { players: ['순위', '이름', '점수'] },
});

/** The host's CSV: a row a player. */
export function resultTables({ ranking }: ResultsView, language: Language): Table[] {
  return [[HEADINGS[language].players, ...ranking.map(({ rank, name, score }) => [rank, name, score])]];
}
