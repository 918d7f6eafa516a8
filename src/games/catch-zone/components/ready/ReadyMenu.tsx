import type { ReactElement } from 'react';
import { GameMenu } from '../../../../features/play/GameMenu';
import { InputChoice } from '../../../../features/play/InputChoice';
import { MissingPoses } from '../../../../features/play/MissingPoses';
import { RelaxedButton } from '../../../../features/play/RelaxedControl';
import { StartButton } from '../../../../features/play/StartButton';
import type { CameraChoice } from '../../../../features/play/useCameraChoice';
import { useLanguage, useTexts } from '../../../../platform/language';
import { useHead } from '../../../../pose/input/context';
import { Button } from '../../../../ui/Button';
import { Notice } from '../../../../ui/Notice';
import { Hint } from '../../../../ui/Panel';
import { MENU_TEXTS } from '../../menuTexts';
import { ZONES } from '../../rules/run';
import { ZONE_TEXTS } from '../../texts';
import type { Chooser } from '../../useChoices';
import { ItemKey } from './ItemKey';
import { Lesson } from './Lesson';
import styles from '../menus.module.css';
import { ModePicker } from './ModePicker';

export interface ReadyMenuProps {
  chooser: Chooser;
  input: CameraChoice;
  /** Null for someone who has had the lesson. */
  lessonStage: number | null;
  onStart(): void;
}

export function ReadyMenu({ chooser, input, lessonStage, onStart }: ReadyMenuProps): ReactElement {
  const { title } = useTexts(ZONE_TEXTS);
  const texts = useTexts(MENU_TEXTS);
  const language = useLanguage();
  const { choices, problem, chooseMode } = chooser;
  const { mode, challenge } = choices;
  // A fault needs the room, and there is no head to teach until it is mended.
  const fault = useHead(({ status }) => input.camera && status === 'error');
  const method = input.camera ? 'head' : 'hands';
  const duelHow = input.camera ? texts.how.duelHead : texts.how.duelHands;
  return (
    <GameMenu label={title} className={styles.ready}>
      <div className={styles.heading}>
        <h2>{challenge ? texts.challenge : title}</h2>
        {!challenge && <RelaxedButton levels />}
      </div>
      {problem && <Notice tone="error">{texts.problems[problem]}</Notice>}
      {challenge ? (
        <>
          <p className={styles.about} data-testid="challenge" data-value={challenge.score}>
            {texts.challengeAbout(challenge.score.toLocaleString(language))}{' '}
            {challenge.speedPercent < 100 && texts.challengeRelaxed(challenge.speedPercent)}
          </p>
          <Button size="small" onClick={() => chooseMode(mode)}>
            {texts.leaveChallenge}
          </Button>
        </>
      ) : (
        <>
          <ModePicker mode={mode} onChange={chooseMode} />
          {!fault && <p className={styles.about}>{texts.about[mode]}</p>}
        </>
      )}
      <div className={lessonStage === null && !fault ? styles.optional : styles.roomy}>
        <ItemKey arcade={challenge?.setup.arcade ?? (mode === 'arcade' || mode === 'daily')} />
      </div>
      <InputChoice choice={input} />
      {input.camera && <MissingPoses needed={ZONES} />}
      {lessonStage !== null && !fault && <Lesson method={method} stage={lessonStage} />}
      {!fault && <Hint>{mode === 'duel' && !challenge ? duelHow : texts.how[method]}</Hint>}
      <StartButton onStart={onStart} />
    </GameMenu>
  );
}
