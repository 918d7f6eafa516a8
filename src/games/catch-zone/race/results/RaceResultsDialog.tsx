import type { ReactElement } from 'react';
import { ResultsDialog } from '../../../../features/rooms/results/ResultsDialog';
import { defineTexts, useLanguage, useTexts } from '../../../../platform/language';
import type { RaceResults, RaceView } from '../rules/view';
import type { RaceRoom } from '../store';
import { RACE_TEXTS } from '../texts';
import { resultTables } from './resultTables';

const CAUSES = defineTexts({
  en: {
    'game-over': '',
    'ended-by-host': 'The host ended the race.',
    'too-few-players': 'Too few players are left to go on.',
  },
  ko: {
    'game-over': '',
    'ended-by-host': '방장이 레이스를 끝냈어요.',
    'too-few-players': '사람이 모자라 레이스를 끝냈어요.',
  },
});

export interface RaceResultsDialogProps {
  room: RaceRoom;
  view: RaceView;
  results: RaceResults;
  onClose(): void;
}

/** The last race's ranking. With teams, it is they who stand on the podium. */
export function RaceResultsDialog({ results, ...props }: RaceResultsDialogProps): ReactElement {
  const texts = useTexts(RACE_TEXTS);
  const language = useLanguage();
  const teams = results.teams.map(({ team, score, rank }) => {
    return { playerId: `team ${team}`, name: texts.teams[team] ?? '', score, rank };
  });
  const totals = teams.map(({ name, score }) => `${name} ${score.toLocaleString(language)}`).join(' · ');
  return (
    <ResultsDialog
      {...props}
      ranking={results.ranking}
      podium={teams.length > 0 ? teams : undefined}
      note={`${useTexts(CAUSES)[results.cause]} ${totals}`.trim()}
      tables={() => resultTables(results, language)}
    />
  );
}
