import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { CameraPanel } from '../../../../features/camera/CameraPanel';
import { useGameScreen } from '../../../../features/hands-free/handsFreeStore';
import { HeadHint } from '../../../../features/hands-free/HeadHint';
import { InputChoice } from '../../../../features/play/InputChoice';
import { defineTexts, useTexts } from '../../../../platform/language';
import { findPlayer } from '../../../../rooms/roster';
import { Button } from '../../../../ui/Button';
import { Notice } from '../../../../ui/Notice';
import { Panel } from '../../../../ui/Panel';
import { Basket } from '../../components/field/Basket';
import { Field } from '../../components/field/Field';
import { playerOf } from '../../store';
import { Scenery } from '../../worlds/Scenery';
import { worldTheme } from '../../worlds/theme';
import type { RaceView } from '../rules/view';
import type { RaceRoom } from '../store';
import type { RaceControls } from '../useRaceControls';
import styles from './lobby.module.css';

const TEXTS = defineTexts({
  en: {
    title: 'Try your basket',
    how: 'Turn your head, press ← →, or tap a lane.',
    howByHead: 'The host allows heads only. Turn on the camera, and turn your head.',
    ready: 'I am ready',
    noCamera: 'This address is not https, so there can be no camera.',
    handsWork: 'Keys and touch still work.',
    askHost: 'Ask the host to let hands play.',
  },
  ko: {
    title: '바구니를 움직여 보세요',
    how: '고개를 돌리거나, ← → 키를 누르거나, 화면을 터치해요.',
    howByHead: '이 방은 고개로만 할 수 있어요. 카메라를 켜고 고개를 돌려 보세요.',
    ready: '준비 완료',
    noCamera: 'https 주소가 아니라서 카메라를 쓸 수 없어요.',
    handsWork: '키보드와 터치는 그대로 쓸 수 있어요.',
    askHost: '방장에게 손 조작을 허용해 달라고 해 보세요.',
  },
});

const PRACTISING = { practice: true, steersBy: ['left', 'right'] } as const;

export interface PracticeProps {
  room: RaceRoom;
  view: RaceView;
  controls: RaceControls;
}

/** The player's own basket while they wait, the choice of head or hands, and the button that says they are ready. */
export function Practice({ room, view, controls }: PracticeProps): ReactElement {
  const texts = useTexts(TEXTS);
  const zone = useStore(room.field, (state) => playerOf(state, 0).zone);
  const ready = findPlayer(view, view.meId)?.ready ?? false;
  const { hands } = view.settings;
  useGameScreen(PRACTISING);
  return (
    <Panel data-testid="game" data-phase="ready" className={styles.practice}>
      <div className={styles.choices}>
        <h2>{texts.title}</h2>
        <p>{hands ? texts.how : texts.howByHead}</p>
        {window.isSecureContext === false ? (
          <Notice data-testid="no-camera" title={texts.noCamera}>
            {hands ? texts.handsWork : texts.askHost}
          </Notice>
        ) : (
          <InputChoice choice={controls} />
        )}
        <Button
          data-testid="ready"
          icon={Check}
          aria-pressed={ready}
          onClick={() => room.send({ type: 'status', ready: !ready })}
        >
          {texts.ready}
        </Button>
        <HeadHint />
      </div>
      <div className={`${styles.yard} ${worldTheme('orchard')}`}>
        <Scenery world="orchard" />
        <Field className={styles.field} onPick={controls.steerByHand}>
          <Basket zone={zone} />
        </Field>
        {controls.camera && <CameraPanel enabled compact className={styles.camera} />}
      </div>
    </Panel>
  );
}
