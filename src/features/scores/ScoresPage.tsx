import { Suspense, type ReactElement } from 'react';
import { useTexts } from '../../platform/language';
import { PageShell } from '../../ui/PageShell';
import { useArcade } from '../manifest';
import { SavedDataPanel } from '../saved-data/SavedDataPanel';
import { SCORE_TEXTS } from './texts';

export default function ScoresPage(): ReactElement {
  const texts = useTexts(SCORE_TEXTS);
  const { games } = useArcade();
  return (
    <PageShell title={texts.title} wide>
      <Suspense>{games.map(({ path, Scores }) => Scores && <Scores key={path} />)}</Suspense>
      <SavedDataPanel />
    </PageShell>
  );
}
