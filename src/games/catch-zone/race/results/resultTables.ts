import { range } from '../../../../core/range';
import type { CsvRows } from '../../../../features/rooms/results/csv';
import { defineTexts, type Language } from '../../../../platform/language';
import type { RaceResults } from '../rules/view';
import { RACE_TEXTS } from '../texts';

const HEADINGS = defineTexts({
  en: {
    rank: 'Rank',
    name: 'Name',
    points: 'Points',
    team: 'Team',
    size: 'Players',
    round: (n: number) => `Round ${n}`,
  },
  ko: { rank: '순위', name: '이름', points: '점수', team: '팀', size: '인원', round: (n) => `${n}라운드` },
});

/** The host's CSV: a row a player with each round's points, then a row a team. */
export function resultTables({ ranking, teams, rounds }: RaceResults, language: Language): CsvRows[] {
  const { rank, name, points, team, size, round } = HEADINGS[language];
  const teamName = (index: number | null): string => RACE_TEXTS[language].teams[index ?? -1] ?? '';
  const ifTeams = (cell: string): string[] => (teams.length > 0 ? [cell] : []);
  const players: CsvRows = [
    [rank, name, points, ...ifTeams(team), ...range(1, rounds).map(round)],
    ...ranking.map((row) => [
      row.rank,
      row.name,
      row.score,
      ...ifTeams(teamName(row.team)),
      ...row.roundScores.map((score) => score ?? ''),
    ]),
  ];
  if (teams.length === 0) return [players];
  return [
    players,
    [[rank, team, points, size], ...teams.map((row) => [row.rank, teamName(row.team), row.score, row.size])],
  ];
}
