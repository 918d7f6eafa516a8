import { AnimatePresence } from 'framer-motion';
import type { ReactElement } from 'react';
import warning from 'sprite:warning';
import { useTexts } from '../../../../platform/language';
import { ZONE_TEXTS } from '../../texts';
import { Banner } from './Banner';

export interface WarningToastProps {
  visible: boolean;
  /** What is about to run out. */
  lives?: 'misses' | 'hearts';
}

/** Shown when one more mistake would end the run. */
export function WarningToast({ visible, lives = 'misses' }: WarningToastProps): ReactElement {
  const texts = useTexts(ZONE_TEXTS);
  return (
    <AnimatePresence>
      {visible && (
        <Banner
          tone="warning"
          sprite={warning}
          title={texts.warning}
          detail={lives === 'hearts' ? texts.lastHeart : texts.warningDetail}
        />
      )}
    </AnimatePresence>
  );
}
