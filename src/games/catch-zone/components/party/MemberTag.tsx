import { VideoOff } from 'lucide-react';
import type { ReactElement } from 'react';
import crown from 'sprite:crown';
import { useLanguage, useTexts } from '../../../../platform/language';
import { Sprite } from '../../../../ui/Sprite';
import type { Animal } from '../../party/members';
import { PARTY_TEXTS } from '../../party/texts';
import { usePulse } from '../field/usePulse';
import { ANIMAL_SPRITES, colorsOf } from './animalArt';
import styles from './PartyScreen.module.css';

export interface MemberTagProps {
  animal: Animal;
  /** This round's points. */
  score: number;
  /** Has the most points of the match so far. */
  leading?: boolean;
  /** The face that steers is out of the picture. */
  faceLost?: boolean;
  /** The keys that steer, or that would. */
  keys?: string;
}

const POP = ['scale(1.25)', 'scale(1)'];

/** Stands above one player's lanes in a party: their animal and colour, and their points. */
export function MemberTag({ animal, score, leading, faceLost, keys }: MemberTagProps): ReactElement {
  const texts = useTexts(PARTY_TEXTS);
  const pattern = usePulse<HTMLElement>(score, POP);
  return (
    <div className={styles.tag} style={colorsOf(animal)}>
      <span className={styles.animal}>
        <Sprite src={ANIMAL_SPRITES[animal]} alt={texts.animals[animal]} />
        {leading && <Sprite src={crown} alt={texts.leading} className={styles.crown} />}
      </span>
      <strong ref={pattern} data-testid="score" data-value={score}>
        {score.toLocaleString(useLanguage())}
      </strong>
      {faceLost && <VideoOff role="img" aria-label={texts.faceLost} size="1em" strokeWidth={3} />}
      {keys && <small>{keys}</small>}
    </div>
  );
}
