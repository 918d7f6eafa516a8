import { AnimatePresence } from 'framer-motion';
import type { ReactElement } from 'react';
import fire from 'sprite:fire';
import bolt from 'sprite:high-voltage';
import flag from 'sprite:triangular-flag';
import seedling from 'sprite:seedling';
import star from 'sprite:star';
import { useTexts } from '../../../../platform/language';
import { difficultyOf, type Difficulty } from '../../rules/levels';
import { ZONE_TEXTS } from '../../texts';
import { Banner } from './Banner';

const SPRITES: Record<Difficulty, string> = { easy: seedling, normal: star, hard: bolt, veryHard: fire };

export interface LevelBannerProps {
  /** The level in an endless or Timed run or, in the Journey, the stage's id and name. Null shows nothing. */
  level: number | { stage: string; name: string } | null;
}

/** Announces a new level or stage. */
export function LevelBanner({ level }: LevelBannerProps): ReactElement {
  const texts = useTexts(ZONE_TEXTS);
  return (
    <AnimatePresence>
      {level && typeof level === 'object' && (
        <Banner key={level.stage} tone="level" sprite={flag} title={level.stage} detail={level.name} />
      )}
      {typeof level === 'number' && (
        <Banner
          key={level}
          tone="level"
          sprite={SPRITES[difficultyOf(level)]}
          title={texts.level(level)}
          detail={texts.difficulty[difficultyOf(level)]}
        />
      )}
    </AnimatePresence>
  );
}
