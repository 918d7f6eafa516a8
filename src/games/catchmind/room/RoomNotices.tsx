import { useEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { defineTexts, useTexts } from '../../../platform/language';
import { Notice } from '../../../ui/Notice';
import type { Refused, Room } from '../store';
import { PROBLEMS } from '../texts/problems';
import { REFUSALS } from '../texts/refusals';
import { useRoomMessages } from '../useRoomMessages';
import { NewRoomButton } from '../entry/NewRoomButton';
import styles from './RoomNotices.module.css';

const TEXTS = defineTexts({
  en: {
    reconnecting: 'Connection lost. Reconnecting…',
    held: 'Your seat and score are kept for a minute. If the server has stopped, make a new room.',
    finishing: 'The server is shutting down. This game can go on for now, and the next one needs a new room.',
  },
  ko: {
    reconnecting: '연결이 끊겨 다시 연결하는 중…',
    held: '자리와 점수는 1분 동안 그대로예요. 서버가 멈췄다면 새 방을 만들어 주세요.',
    finishing: '서버가 곧 종료돼요. 이번 게임은 이어서 하고, 다음 게임은 새 방에서 해 주세요.',
  },
});

const REFUSAL_MS = 5000;
const FINISHING_MS = 12_000;

/** The chat explains its own refusals. The others here were on their way when the round ended, or are asked again. */
function isNews({ request, reason }: Refused): boolean {
  if (request === 'draw') return reason === 'drawing-full';
  return request !== 'say' && request !== 'choose' && request !== 'picture' && request !== 'ping';
}

/** What the connection and the server have to say. `floating` lays it over the top of the page. */
export function RoomNotices({ room, floating }: { room: Room; floating?: boolean }): ReactElement {
  const texts = useTexts(TEXTS);
  const refusals = useTexts(REFUSALS);
  const [closingTitle, closingStep] = useTexts(PROBLEMS)['server-closing'];
  const { link, view } = useStore(room.store);
  const [refused, setRefused] = useState<Refused | null>(null);
  const [toldOfClosing, setToldOfClosing] = useState(false);
  const closing = link.status === 'closed' || Boolean(view?.closesAt);
  const playing = view?.phase.kind !== 'lobby' && view?.phase.kind !== 'ended';
  const newRoom = <NewRoomButton size="small" settings={view?.settings} />;

  useRoomMessages(room, (message) => message.type === 'refused' && isNews(message) && setRefused(message));

  useEffect(() => {
    const timer = refused && setTimeout(() => setRefused(null), REFUSAL_MS);
    return () => clearTimeout(timer ?? undefined);
  }, [refused]);

  // During a game the notice would sit on the word, so it goes away until the game is over.
  useEffect(() => {
    const timer = closing ? setTimeout(() => setToldOfClosing(true), FINISHING_MS) : undefined;
    return () => clearTimeout(timer);
  }, [closing]);

  return (
    <div className={styles.notices} data-floating={floating || undefined}>
      {link.status === 'connecting' && (
        <Notice
          tone="error"
          data-testid="reconnecting"
          title={texts.reconnecting}
          action={link.long && newRoom}
        >
          {link.long && texts.held}
        </Notice>
      )}
      {closing && playing && !toldOfClosing && (
        <Notice data-testid="server-closing">{texts.finishing}</Notice>
      )}
      {closing && !playing && link.status !== 'connecting' && (
        <Notice tone="error" data-testid="server-closing" title={closingTitle} action={newRoom}>
          {closingStep}
        </Notice>
      )}
      {refused && <Notice tone="error">{refusals[refused.reason]}</Notice>}
    </div>
  );
}
