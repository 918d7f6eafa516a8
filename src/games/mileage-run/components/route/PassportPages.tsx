import { Trophy } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Score } from '../../../../features/scores/scores';
import { Mileage } from '../../../../features/wallet/Mileage';
import { useTexts } from '../../../../platform/language';
import { ButtonLink } from '../../../../ui/Button';
import { mapDatabase } from '../../maps/mapDatabase';
import type { Passport } from '../../passport/passport';
import { boardName } from '../../passport/saveRun';
import { ROUTE_TEXTS } from '../../routeTexts';
import { PassportStamp } from '../PassportStamp';
import styles from './route.module.css';
import { Stars } from '../Stars';

export interface PassportPagesProps {
  passport: Passport;
  /** Best first. */
  scores: readonly Score[];
}

export function PassportPages({ passport, scores }: PassportPagesProps): ReactElement {
  const texts = useTexts(ROUTE_TEXTS);
  return (
    <section className={styles.passport} aria-label={texts.passport}>
      <header>
        <h2>{texts.passport}</h2>
        <ButtonLink to="/scores" size="small" icon={Trophy}>
          {texts.bestRuns}
        </ButtonLink>
      </header>
      <ul>
        {mapDatabase.map((map) => {
          const stamp = passport.stamps[map.mapId];
          const best = scores.find(({ board }) => board === boardName(map));
          return (
            <li key={map.mapId} data-testid="stamp" data-map={map.mapId} data-value={stamp?.stars ?? 0}>
              <PassportStamp map={map} atMs={stamp?.atMs} />
              <Stars count={stamp?.stars ?? 0} />
              {!stamp && <p>{texts.noStamp}</p>}
              {stamp && best && (
                <p>
                  {texts.best} <Mileage amount={best.score} />
                </p>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
