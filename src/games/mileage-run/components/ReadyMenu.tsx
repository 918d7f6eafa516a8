import { ArrowBigDown, ArrowBigUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { GameMenu, MenuRow } from '../../../features/play/GameMenu';
import { InputChoice } from '../../../features/play/InputChoice';
import { MissingPoses } from '../../../features/play/MissingPoses';
import { RelaxedButton } from '../../../features/play/RelaxedControl';
import { StartButton } from '../../../features/play/StartButton';
import type { CameraChoice } from '../../../features/play/useCameraChoice';
import { useLanguage, useTexts } from '../../../platform/language';
import { Notice } from '../../../ui/Notice';
import { Hint } from '../../../ui/Panel';
import type { MapDefinition } from '../maps/mapDefinition';
import { RUN_TEXTS } from '../texts';
import type { Steering } from '../useSteering';
import styles from './menus.module.css';
import { SkipButton } from './SkipButton';

const ARROWS = { slide: ArrowBigDown, jump: ArrowBigUp };

export interface ReadyMenuProps {
  map: MapDefinition;
  input: CameraChoice;
  steering: Steering;
  badSeed: boolean;
  onStart(): void;
}

export function ReadyMenu({ map, input, steering, badSeed, onStart }: ReadyMenuProps): ReactElement {
  const texts = useTexts(RUN_TEXTS);
  const language = useLanguage();
  return (
    <GameMenu label={map.displayName[language]} className={styles.ready}>
      <header className={styles.heading}>
        <h2>{map.displayName[language]}</h2>
        <p>{map.skippable ? texts.tutorial : texts.goal(map.targetDistance, map.timeLimit)}</p>
      </header>
      {badSeed && <Notice tone="error">{texts.badSeed}</Notice>}
      {input.camera && <MissingPoses needed={['up', 'down']} />}
      <Hint className={styles.tryIt}>{texts.tryIt}</Hint>
      <ul className={styles.moves}>
        {(['slide', 'jump'] as const).map((move) => {
          const Arrow = ARROWS[move];
          return (
            <li key={move}>
              <Arrow aria-hidden size="1.6em" fill="var(--color-paper)" />
              <span>
                <strong>{texts[move]}</strong> {texts.how[steering[move]][move]}
              </span>
            </li>
          );
        })}
      </ul>
      <InputChoice choice={input} />
      <StartButton onStart={onStart} />
      <MenuRow>
        <RelaxedButton />
        <SkipButton map={map} />
      </MenuRow>
    </GameMenu>
  );
}
