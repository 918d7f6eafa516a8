import type { ReactElement } from 'react';
import { useLanguage, useTexts } from '../../../../platform/language';
import { Sprite } from '../../../../ui/Sprite';
import type { PartyStanding } from '../../party/standings';
import { PARTY_TEXTS } from '../../party/texts';
import { ANIMAL_SPRITES, colorsOf } from './animalArt';
import styles from './PartyResults.module.css';

/** A party's totals as a race of bars, best first, with what the last round added. */
export function PartyStandings({ standings }: { standings: readonly PartyStanding[] }): ReactElement {
  const texts = useTexts(PARTY_TEXTS);
  const language = useLanguage();
  const most = Math.max(1, ...standings.map(({ total }) => total));
  return (
    <ol className={styles.standings} aria-label={texts.standings}>
      {standings.map(({ animal, total, lastRound }) => (
        <li
          key={animal}
          style={colorsOf(animal)}
          data-testid="ranking-row"
          data-animal={animal}
          data-value={total}
        >
          <div className={styles.track}>
            <div style={{ width: `${(100 * total) / most}%` }}>
              <Sprite src={ANIMAL_SPRITES[animal]} alt={texts.animals[animal]} />
            </div>
          </div>
          <p>
            <strong>{total.toLocaleString(language)}</strong>{' '}
            {lastRound < total && <small>+{lastRound.toLocaleString(language)}</small>}
          </p>
        </li>
      ))}
    </ol>
  );
}
