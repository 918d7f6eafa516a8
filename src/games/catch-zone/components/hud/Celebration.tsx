import { AnimatePresence } from 'framer-motion';
import type { ReactElement } from 'react';
import crown from 'sprite:crown';
import star from 'sprite:glowing-star';
import popper from 'sprite:party-popper';
import { useLanguage, useTexts } from '../../../../platform/language';
import { Confetti } from '../../../../ui/Confetti';
import { TUNING } from '../../rules/tuning';
import { ZONE_TEXTS } from '../../texts';
import { Banner } from './Banner';

export type Occasion = 'goal' | 'best' | 'fever';

export interface CelebrationProps {
  occasion: Occasion | null;
  goalPoints?: number;
}

/** The goal, a new best or a fever; null shows nothing. */
export function Celebration({ occasion, goalPoints = TUNING.goalScore }: CelebrationProps): ReactElement {
  const texts = useTexts(ZONE_TEXTS);
  const goal = goalPoints.toLocaleString(useLanguage());
  return (
    <>
      <AnimatePresence>
        {occasion === 'goal' && (
          <Banner
            key="goal"
            tone="cheer"
            sprite={popper}
            title={texts.goalReached(goal)}
            detail={texts.keepGoing}
          />
        )}
        {occasion === 'best' && <Banner key="best" tone="cheer" sprite={crown} title={texts.newBest} />}
        {occasion === 'fever' && (
          <Banner key="fever" tone="fever" sprite={star} title={texts.fever} detail={texts.feverDetail} />
        )}
      </AnimatePresence>
      {occasion && <Confetti key={occasion} />}
    </>
  );
}
