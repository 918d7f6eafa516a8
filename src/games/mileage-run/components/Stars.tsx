import type { ReactElement } from 'react';
import { useTexts } from '../../../platform/language';
import { Sprite } from '../../../ui/Sprite';
import { pictureUrl } from '../render/pictures';
import { RUN_TEXTS } from '../texts';
import styles from './badges.module.css';

/** A star that is not earned is smaller as well as grey. */
export function StarIcon({ earned, alt }: { earned: boolean; alt?: string }): ReactElement {
  return (
    <Sprite src={pictureUrl('pickups/star.svg')} alt={alt} className={styles.star} data-earned={earned} />
  );
}

export function Stars({ count }: { count: number }): ReactElement {
  const texts = useTexts(RUN_TEXTS);
  return (
    <span role="img" aria-label={texts.stars(count)} className={styles.stars}>
      {[1, 2, 3].map((star) => (
        <StarIcon key={star} earned={star <= count} />
      ))}
    </span>
  );
}
