import { useCallback, type ReactElement } from 'react';
import { defineTexts, useTexts } from '../../../platform/language';
import { Hint } from '../../../ui/Panel';
import { useApiRequest } from '../connection/useApiRequest';
import { useRoomServer } from '../connection/useRoomServer';
import type { GameClient } from '../game';
import { ProblemPage } from '../problems/ProblemPage';
import { summaryName } from '../room';
import { ROOM } from '../texts/room';
import { EntryForm } from './EntryForm';
import { EntryLayout } from './EntryLayout';
import { useEnterRoom } from './useEnterRoom';

const TEXTS = defineTexts({
  en: { invited: 'You are invited!', playing: 'A game is on, and you can still join' },
  ko: { invited: '초대를 받았어요!', playing: '게임 중이지만 들어갈 수 있어요' },
});

/** What a room's link shows to someone who has no seat in it. */
export function InvitationPage({ game, code }: { game: GameClient; code: string }): ReactElement {
  const texts = useTexts(TEXTS);
  const words = useTexts(ROOM);
  const server = useRoomServer();
  const enter = useEnterRoom(game);
  const [answer, askAgain] = useApiRequest(useCallback(() => server.summary(code), [server, code]));
  if (answer?.ok === false) return <ProblemPage game={game} problem={answer.failure} onRetry={askAgain} />;

  const room = answer?.value;
  if (room?.locked || room?.full)
    return <ProblemPage game={game} problem={room.locked ? 'room-locked' : 'room-full'} onRetry={askAgain} />;

  const facts = room
    ? [summaryName(room, words), words.players(room.players), room.playing && texts.playing]
    : [code];
  return (
    <EntryLayout game={game}>
      <div>
        <h2>{texts.invited}</h2>
        <Hint>{facts.filter(Boolean).join(' · ')}</Hint>
      </div>
      <EntryForm enter={enter} invitedTo={code} />
    </EntryLayout>
  );
}
