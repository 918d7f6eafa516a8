import { Crown, Lock } from 'lucide-react';
import type { CSSProperties, ReactElement } from 'react';
import { Link } from 'react-router';
import { useLanguage, useTexts } from '../../../../platform/language';
import { useWornBasket } from '../../baskets/worn';
import { BasketArt } from '../../components/field/BasketArt';
import { WORLD_TEXTS } from '../../worlds/texts';
import { useJourneyPath } from '../paths';
import { isOpen, nextStage, recordOf, STARS, type JourneyProgress } from '../progress';
import type { StageEntry } from '../stageList';
import styles from './StageLink.module.css';
import { StarIcon } from './StarIcon';
import { MAP_TEXTS } from './texts';

function Marker(): ReactElement {
  return (
    <span className={styles.marker}>
      <BasketArt look={useWornBasket().look} />
    </span>
  );
}

export interface StageLinkProps {
  stage: StageEntry;
  progress: JourneyProgress;
  style?: CSSProperties;
}

/** A stage on the map, with its stars. The player's basket stands on the one to play next. */
export function StageLink({ stage, progress, style }: StageLinkProps): ReactElement {
  const texts = useTexts(MAP_TEXTS);
  const world = useTexts(WORLD_TEXTS).worlds[stage.world];
  const language = useLanguage();
  const pathOf = useJourneyPath();
  const { stars, best } = recordOf(progress, stage.id);
  const locked = !isOpen(progress, stage.id);
  const isNext = nextStage(progress) === stage;
  const label = [
    `${stage.id} ${stage.name[language]}`,
    stage.boss && texts.boss(world.boss),
    locked ? texts.locked : texts.stars(stars.length, STARS.length),
    best > 0 && texts.best(best.toLocaleString(language)),
  ]
    .filter(Boolean)
    .join(', ');

  return (
    <Link
      // Pressing a locked stage shows why it is locked. Tab and head steps skip it.
      {...(locked
        ? { to: pathOf(), replace: true, state: { refused: stage.id }, tabIndex: -1 }
        : { to: pathOf(stage.id) })}
      className={styles.stage}
      style={style}
      title={label}
      aria-label={label}
      aria-current={isNext ? 'step' : undefined}
      data-testid="journey-stage"
      data-stage={stage.id}
      data-stars={stars.length}
      data-locked={locked}
      data-boss={stage.boss || undefined}
    >
      {isNext && <Marker />}
      {locked ? (
        <Lock aria-hidden size="1em" strokeWidth={3} />
      ) : stage.boss ? (
        <Crown aria-hidden size="1.5em" fill="var(--color-sun)" />
      ) : (
        stage.id
      )}
      {!locked && (
        <span className={styles.stars}>
          {STARS.map((star, index) => (
            <StarIcon key={star} earned={index < stars.length} />
          ))}
        </span>
      )}
    </Link>
  );
}
