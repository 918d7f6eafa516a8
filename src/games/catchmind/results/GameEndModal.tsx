import { DoorOpen, RotateCcw, SlidersHorizontal } from 'lucide-react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { defineTexts, useTexts } from '../../../platform/language';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Actions, Hint } from '../../../ui/Panel';
import { isHost } from '../roomFacts';
import type { PhaseView, RoomView } from '../rules/view';
import type { Room } from '../store';
import { GAME } from '../texts/game';
import styles from './GameEndModal.module.css';
import { Keepsake } from './Keepsake';
import { Ranking } from '../../../features/rooms/results/Ranking';
import { RoomNotices } from '../room/RoomNotices';
import { useGallery } from './useGallery';

const TEXTS = defineTexts({
  en: {
    title: 'Game over!',
    again: 'Play again',
    settings: 'Change settings',
    waiting: 'Stay here to play again. The host starts the next game.',
    gallery: 'This game’s drawings',
  },
  ko: {
    title: '게임 종료!',
    again: '다시하기',
    settings: '설정 바꾸기',
    waiting: '여기서 기다리면 방장이 다음 게임을 시작해요.',
    gallery: '이번 게임의 그림',
  },
});

export interface GameEndModalProps {
  room: Room;
  view: RoomView;
  result: Extract<PhaseView, { kind: 'ended' }>;
  onLeave(): void;
}

export function GameEndModal({ room, view, result, onLeave }: GameEndModalProps): ReactElement {
  const texts = useTexts(TEXTS);
  const game = useTexts(GAME);
  const pictures = useGallery(room, result.gallery);
  const open = useStore(room.store, ({ link }) => link.status === 'connected') && view.closesAt === null;
  const host = isHost(view);
  return (
    <Dialog
      data-testid="game-end"
      title={texts.title}
      className={styles.modal}
      data-wide={result.gallery.length > 0 || undefined}
      closedby="none"
    >
      <RoomNotices room={room} />
      <div className={styles.columns}>
        <div className={styles.column}>
          <Ranking ranking={result.ranking} meId={view.meId} />
          <Actions className={styles.actions}>
            <Button
              data-testid="play-again"
              variant="primary"
              icon={RotateCcw}
              head
              disabled={!host || !open}
              onClick={() => room.send({ type: 'start' })}
            >
              {texts.again}
            </Button>
            <Button data-testid="leave" icon={DoorOpen} head onClick={onLeave}>
              {game.leave}
            </Button>
          </Actions>
          {open && host && (
            <Button
              variant="quiet"
              size="small"
              icon={SlidersHorizontal}
              onClick={() => room.send({ type: 'lobby' })}
            >
              {texts.settings}
            </Button>
          )}
          {open && !host && <Hint>{texts.waiting}</Hint>}
        </div>
        {result.gallery.length > 0 && (
          <section aria-label={texts.gallery} className={styles.gallery}>
            {result.gallery.map((label) => (
              <Keepsake key={label.round} label={label} actions={pictures[label.round]} />
            ))}
          </section>
        )}
      </div>
    </Dialog>
  );
}
