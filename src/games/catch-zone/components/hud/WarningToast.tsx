import { AnimatePresence } from 'framer-motion';
import type { ReactElement } from 'react';
import warning from 'sprite:warning';
import { useTexts } from '../../../../platform/language';
import { ZONE_TEXTS } from '../../texts';
import { Banner } from './Banner';

/** Shown after the first miss. */
export function WarningToast({ visible }: { visible: boolean }): ReactElement {
  const texts = useTexts(ZONE_TEXTS);
  return (
    <AnimatePresence>
      {visible && (
        <Banner tone="warning" sprite={warning} title={texts.warning} detail={texts.warningDetail} />
      )}
    </AnimatePresence>
  );
}
