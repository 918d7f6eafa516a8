import type { ReactElement } from 'react';
import crown from 'sprite:crown';
import { useLanguage, useTexts } from '../../../../platform/language';
import { Sprite } from '../../../../ui/Sprite';
import type { PartyStanding } from '../../party/standings';
import { PARTY_TEXTS } from '../../party/texts';
import { ANIMAL_SPRITES, colorsOf } from './animalArt';
import styles from './PartyResults.module.css';

/** The end of a party: everyone on a step, rising from the last to the winner. Equal totals stand equally high. */
export function PartyPodium({ standings }: { standings: readonly PartyStanding[] }): ReactElement {
  const texts = useTexts(PARTY_TEXTS);
  const language = useLanguage();
  return (
    <ol className={styles.podium} aria-label={texts.standings} data-testid="podium">
      {standings.map(({ animal, rank, total }) => (
        <li
          key={animal}
          style={colorsOf(animal)}
          data-testid="ranking-row"
          data-animal={animal}
          data-rank={rank}
          data-value={total}
        >
          <div className={styles.winner}>
            {rank === 1 && total > 0 && <Sprite src={crown} className={styles.crown} />}
            <Sprite src={ANIMAL_SPRITES[animal]} alt={texts.animals[animal]} />
          </div>
          <p className={styles.step}>
            <strong>{rank}</strong> {total.toLocaleString(language)}
          </p>
        </li>
      ))}
    </ol>
  );
}
