import type { ReactElement } from 'react';
import { Standings } from '../../../../features/rooms/projector/Standings';
import { useTexts } from '../../../../platform/language';
import type { RoomView } from '../../rules/view';
import { SCORES, scoreRows } from './scoreRows';

const BACKGROUNDS = {
  drawing: 'var(--color-grape-soft)',
  solved: 'var(--color-leaf)',
  away: 'var(--color-sand)',
};

/** The projector's scoreboard: everyone at once, with who draws and who has the word. */
export function ClassStandings({ view }: { view: RoomView }): ReactElement {
  const texts = useTexts(SCORES);
  const rows = scoreRows(view).map(({ state, Icon, ...standing }) => ({
    ...standing,
    background: state && BACKGROUNDS[state],
    mark: state && Icon && <Icon role="img" aria-label={texts[state]} size="0.9em" strokeWidth={3} />,
  }));
  return <Standings label={texts.scores} rows={rows} mostColumns={2} />;
}
