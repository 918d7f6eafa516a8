import { ArrowLeft, RotateCw } from 'lucide-react';
import type { ReactElement } from 'react';
import door from 'sprite:door';
import plug from 'sprite:electric-plug';
import glass from 'sprite:magnifying-glass-tilted-left';
import { defineTexts, useTexts } from '../../../platform/language';
import { Button, ButtonLink } from '../../../ui/Button';
import { PageShell } from '../../../ui/PageShell';
import { Actions, Panel } from '../../../ui/Panel';
import { Sprite } from '../../../ui/Sprite';
import { NewRoomButton } from '../entry/NewRoomButton';
import { ENTRY_PATH } from '../connection/address';
import type { Settings } from '../rules/settings';
import type { Problem } from '../store';
import { GAME } from '../texts/game';
import { PROBLEMS } from '../texts/problems';
import styles from './ProblemPage.module.css';

const TEXTS = defineTexts({
  en: {
    retry: 'Try again',
    reload: 'Reload',
    playHere: 'Play here',
    otherRoom: 'Join another room',
    otherGames: 'Play another game',
    runIt:
      'To play on your own network, run this in a copy of Catch Arcade and open the address that it prints:',
    pointAtIt: 'If this site is yours, run that server somewhere with https and build the site with:',
  },
  ko: {
    retry: '다시 시도',
    reload: '새로고침',
    playHere: '여기서 계속하기',
    otherRoom: '다른 방 들어가기',
    otherGames: '다른 게임 하기',
    runIt: '같은 네트워크에서 하려면 캐치 아케이드 폴더에서 이 명령을 실행하고, 화면에 나온 주소를 여세요:',
    pointAtIt: '이 사이트의 운영자라면 그 서버를 https로 띄우고, 사이트를 이렇게 빌드하세요:',
  },
});

type Step = 'retry' | 'reload' | 'playHere' | 'newRoom' | 'otherRoom' | 'otherGames';

/** A picture and what to offer, most useful first. For any other problem, trying again is the thing to do. */
const WAYS_OUT: Partial<Record<Problem, readonly [sprite: string, ...steps: Step[]]>> = {
  'no-server': [plug, 'otherGames'],
  'wrong-version': [plug, 'reload'],
  'room-not-found': [glass, 'newRoom', 'otherRoom'],
  'room-gone': [door, 'newRoom', 'otherRoom'],
  'room-full': [door, 'retry', 'newRoom'],
  'room-locked': [door, 'retry', 'newRoom'],
  kicked: [door, 'newRoom', 'otherRoom'],
  profanity: [door, 'otherRoom'],
  replaced: [glass, 'playHere'],
  'connection-lost': [plug, 'retry', 'newRoom'],
  'server-closing': [plug, 'newRoom', 'otherRoom'],
};

export interface ProblemPageProps {
  problem: Problem;
  onRetry?(): void;
  /** Of the room that was lost. */
  settings?: Settings;
}

/** Says why there is no room to show, and offers the next step. */
export function ProblemPage({ problem, onRetry, settings }: ProblemPageProps): ReactElement {
  const texts = useTexts(TEXTS);
  const problems = useTexts(PROBLEMS);
  // A newer server may name a problem that this page has no words for.
  const [title, nextStep] = problems[problem] ?? problems.unavailable;
  const [sprite, ...steps] = WAYS_OUT[problem] ?? [plug, 'retry', 'otherGames'];

  function offer(step: Step, index: number): ReactElement {
    if (step === 'newRoom') return <NewRoomButton key={step} settings={settings} />;
    const look = { variant: index === 0 ? 'primary' : 'plain', head: true, children: texts[step] } as const;
    if (step === 'otherRoom' || step === 'otherGames') {
      return (
        <ButtonLink key={step} to={step === 'otherRoom' ? ENTRY_PATH : '/'} icon={ArrowLeft} {...look} />
      );
    }
    return (
      <Button
        key={step}
        icon={RotateCw}
        onClick={step === 'reload' ? () => location.reload() : onRetry}
        {...look}
      />
    );
  }

  return (
    <PageShell title={useTexts(GAME).name}>
      <Panel data-testid="problem" data-problem={problem} className={styles.problem}>
        <Sprite src={sprite} className={styles.picture} />
        <div role="alert">
          <h2>{title}</h2>
          <p>{nextStep}</p>
        </div>
        <Actions className={styles.actions}>{steps.map(offer)}</Actions>
        {problem === 'no-server' && (
          <div className={styles.howTo}>
            <p>{texts.runIt}</p>
            <code>npm ci && npm start -- --host 0.0.0.0</code>
            <p>{texts.pointAtIt}</p>
            <code>VITE_CATCHMIND_SERVER=https://rooms.example.org npm run build</code>
          </div>
        )}
      </Panel>
    </PageShell>
  );
}
