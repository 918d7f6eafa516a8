import { useEffect, useRef, useState, type ReactElement } from 'react';
import { playSound } from '../../../platform/audio/sound';
import { defineTexts, useTexts } from '../../../platform/language';
import { usePageTitle } from '../../../platform/usePageTitle';
import { Motion } from '../../../ui/Motion';
import { ConfirmDialog } from '../room/ConfirmDialog';
import { GameChat } from '../chat/GameChat';
import { GameEndModal } from '../results/GameEndModal';
import { PlayersDialog } from '../room/PlayersDialog';
import { PlayHeader, type HeaderAction } from './PlayHeader';
import { RoomNotices } from '../room/RoomNotices';
import { DANGER_SECONDS, RoundTimer } from './RoundTimer';
import { Scoreboard } from './Scoreboard';
import { Stage } from './Stage';
import { useRoomName } from '../roomFacts';
import { SOUNDS } from '../sounds';
import { useSecondsLeft } from '../useSecondsLeft';
import type { RoomPageProps } from '../lobby/CatchmindLobbyPage';
import styles from './CatchmindPlayPage.module.css';
import { useVisibleArea } from './useVisibleArea';

const TEXTS = defineTexts({
  en: {
    yourTurn: 'Your turn!',
    end: {
      question: 'End the game?',
      consequence: 'Everyone sees the ranking as it stands.',
      confirm: 'End game',
    },
    leave: {
      question: 'Leave the room?',
      consequence: 'You give up your seat and your score.',
      confirm: 'Leave',
    },
  },
  ko: {
    yourTurn: '내 차례!',
    end: {
      question: '게임을 끝낼까요?',
      consequence: '지금까지의 점수로 순위를 발표해요.',
      confirm: '게임 종료',
    },
    leave: { question: '방에서 나갈까요?', consequence: '자리와 점수가 사라져요.', confirm: '나가기' },
  },
});

const TICKING_SECONDS = 5;

/** The canvas beside the chat, or above it on a phone. Both stay mounted from the first round to the ranking. */
export function CatchmindPlayPage({ room, view, onLeave }: RoomPageProps): ReactElement {
  const texts = useTexts(TEXTS);
  const roomName = useRoomName(view);
  const { phase } = view;
  const page = useRef<HTMLDivElement>(null);
  const [asked, setAsked] = useState<HeaderAction | null>(null);
  const seconds = useSecondsLeft('endsAt' in phase ? phase.endsAt : null, room.serverNow) ?? 0;
  const danger = phase.kind === 'drawing' && seconds <= DANGER_SECONDS;
  const myTurn = phase.kind === 'choosing' && phase.drawerId === view.meId;
  const ended = phase.kind === 'ended';
  const dismiss = (): void => setAsked(null);
  usePageTitle(myTurn ? texts.yourTurn : roomName);
  useVisibleArea(page);

  useEffect(() => {
    if (danger && seconds > 0 && seconds <= TICKING_SECONDS) playSound(SOUNDS.tick);
  }, [danger, seconds]);

  // No open dialog may hide the words to pick from, or the ranking.
  useEffect(() => {
    if (myTurn || ended) setAsked(null);
  }, [myTurn, ended]);

  return (
    <Motion>
      <div ref={page} data-testid="catchmind" data-phase={phase.kind} className={styles.page}>
        <PlayHeader
          view={view}
          timer={<RoundTimer seconds={seconds} danger={danger} />}
          onAction={setAsked}
        />
        <main className={styles.split}>
          <Stage room={room} view={view} secondsLeft={seconds} danger={danger} />
          <div data-testid="side" className={styles.side}>
            <Scoreboard view={view} />
            <GameChat room={room} />
          </div>
        </main>
      </div>
      {!ended && asked !== 'players' && <RoomNotices room={room} floating />}
      {asked === 'players' && <PlayersDialog room={room} view={view} onClose={dismiss} />}
      {asked === 'end' && (
        <ConfirmDialog {...texts.end} onConfirm={() => room.send({ type: 'end' })} onClose={dismiss} />
      )}
      {asked === 'leave' && <ConfirmDialog {...texts.leave} onConfirm={onLeave} onClose={dismiss} />}
      {ended && <GameEndModal room={room} view={view} result={phase} onLeave={onLeave} />}
    </Motion>
  );
}
