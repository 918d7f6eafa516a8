import { AnimatePresence } from 'framer-motion';
import type { ReactElement } from 'react';
import fire from 'sprite:fire';
import bolt from 'sprite:high-voltage';
import seedling from 'sprite:seedling';
import star from 'sprite:star';
import { useTexts } from '../../../../platform/language';
import { difficultyOf, type Difficulty } from '../../rules/levels';
import { ZONE_TEXTS } from '../../texts';
import { Banner } from './Banner';

const SPRITES: Record<Difficulty, string> = { easy: seedling, normal: star, hard: bolt, veryHard: fire };

/** Announces a new level; null shows nothing. */
export function LevelBanner({ level }: { level: number | null }): ReactElement {
  const texts = useTexts(ZONE_TEXTS);
  return (
    <AnimatePresence>
      {level !== null && (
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
