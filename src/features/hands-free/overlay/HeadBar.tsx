import { ChevronsUpDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../../../platform/language';
import { Button } from '../../../ui/Button';
import { usePageHasPreview, useReportActivity } from '../../camera/cameraActivity';
import { CameraFault } from '../../camera/CameraFault';
import { CameraPanel } from '../../camera/panel/CameraPanel';
import { HeadHint } from '../HeadHint';
import { HANDS_FREE_TEXTS } from '../texts';
import styles from './overlay.module.css';

function StandInPreview(): ReactElement {
  useReportActivity('standIns');
  return <CameraPanel enabled compact className={styles.preview} />;
}

export interface HeadBarProps {
  /** While the head is busy with something else, such as a calibration. */
  inert?: boolean;
  /** Adds a Scroll button. */
  onScroll?(byHand: boolean): void;
}

/** The hint and hands-free's own buttons, with a preview if the page has none. */
export function HeadBar({ inert, onScroll }: HeadBarProps): ReactElement {
  const texts = useTexts(HANDS_FREE_TEXTS);
  const pageHasPreview = usePageHasPreview();
  return (
    <aside aria-label={texts.name} className={styles.bar}>
      {!pageHasPreview && <StandInPreview />}
      <div inert={inert}>
        <HeadHint>
          {onScroll && (
            <Button
              size="small"
              icon={ChevronsUpDown}
              aria-label={texts.scroll}
              onClick={(event) => onScroll(event.isTrusted)}
            >
              {texts.scroll}
            </Button>
          )}
        </HeadHint>
        {!pageHasPreview && <CameraFault />}
      </div>
    </aside>
  );
}
