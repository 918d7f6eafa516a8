import { Keyboard, ScanFace, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../../platform/language';
import { Segmented } from '../../ui/Segmented';
import { CameraFault } from '../camera/CameraFault';
import styles from './GameFrame.module.css';
import { PLAY_TEXTS } from './texts';
import type { CameraChoice } from './useCameraChoice';

function labelled(Icon: LucideIcon, text: string): ReactElement {
  return (
    <span className={styles.withIcon}>
      <Icon aria-hidden size="1.1em" strokeWidth={2.4} />
      {text}
    </span>
  );
}

interface InputChoiceProps {
  choice: CameraChoice;
  /** For a menu that has a better place for the camera's fault. */
  withoutFault?: boolean;
}

/** Head or hands, and what is wrong with the camera if anything is. */
export function InputChoice({ choice, withoutFault }: InputChoiceProps): ReactElement {
  const texts = useTexts(PLAY_TEXTS);
  return (
    <>
      <Segmented
        label={texts.input}
        value={choice.camera ? 'head' : 'hands'}
        options={[
          { value: 'head', label: labelled(ScanFace, texts.head) },
          { value: 'hands', label: labelled(Keyboard, texts.hands) },
        ]}
        onChange={(value) => choice.chooseCamera(value === 'head')}
      />
      {choice.camera && !withoutFault && <CameraFault />}
    </>
  );
}
