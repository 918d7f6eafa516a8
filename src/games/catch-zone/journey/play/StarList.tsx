import type { CSSProperties, ReactElement } from 'react';
import star from 'sprite:outlined/star';
import { useLanguage, useTexts } from '../../../../platform/language';
import { Sprite } from '../../../../ui/Sprite';
import type { Star } from '../../rules/journey/report';
import { STARS } from '../progress';
import styles from './menus.module.css';
import { STAGE_TEXTS } from './texts';

export interface StarListProps {
  /** All the stars that the player has on this stage. */
  stars: readonly Star[];
  /** The points of the second star. */
  goal: number;
  boss: boolean;
  /** The stars won in the run that just ended. If given, all stars are drawn large, and these appear one by one. */
  won?: readonly Star[];
}

/** A stage's three stars, each with what it asks for. */
export function StarList({ stars, goal, boss, won }: StarListProps): ReactElement {
  const texts = useTexts(STAGE_TEXTS);
  const asks: Record<Star, string> = {
    finish: boss ? texts.stars.beat : texts.stars.finish,
    points: texts.stars.points(goal.toLocaleString(useLanguage())),
    hearts: texts.stars.hearts,
  };
  return (
    <ul className={styles.stars} aria-label={texts.starsLabel} data-large={won ? true : undefined}>
      {STARS.map((kind, index) => (
        <li
          key={kind}
          data-testid="star"
          data-star={kind}
          data-earned={stars.includes(kind)}
          data-won={won?.includes(kind) || undefined}
          style={{ '--index': index } as CSSProperties}
        >
          <Sprite src={star} alt={stars.includes(kind) ? texts.earned : texts.notEarned} />
          {asks[kind]}
        </li>
      ))}
    </ul>
  );
}
