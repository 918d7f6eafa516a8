import { useCallback, type ReactElement } from 'react';
import { defineTexts, useTexts } from '../../../platform/language';
import { Hint } from '../../../ui/Panel';
import { EntryForm } from './EntryForm';
import { fetchRoom } from '../connection/api';
import { summaryName } from '../roomFacts';
import { GAME } from '../texts/game';
import { useAnswer } from '../useAnswer';
import { useEnterRoom } from '../useEnterRoom';
import { EntryLayout } from './EntryLayout';
import { ProblemPage } from '../room/ProblemPage';

const TEXTS = defineTexts({
  en: { invited: 'You are invited!', playing: 'A game is on, and you can jump in' },
  ko: { invited: '초대를 받았어요!', playing: '게임 중이지만 바로 들어갈 수 있어요' },
});

/** What a room's link shows to someone who has no seat in it. */
export function InvitationPage({ code }: { code: string }): ReactElement {
  const texts = useTexts(TEXTS);
  const game = useTexts(GAME);
  const enter = useEnterRoom();
  const [answer, askAgain] = useAnswer(useCallback(() => fetchRoom(code), [code]));
  if (answer?.ok === false) return <ProblemPage problem={answer.failure} onRetry={askAgain} />;

  const room = answer?.value;
  if (room?.locked || room?.full)
    return <ProblemPage problem={room.locked ? 'room-locked' : 'room-full'} onRetry={askAgain} />;

  const facts = room
    ? [summaryName(room, game), game.players(room.players), room.playing && texts.playing]
    : [code];
  return (
    <EntryLayout>
      <div>
        <h2>{texts.invited}</h2>
        <Hint>{facts.filter(Boolean).join(' · ')}</Hint>
      </div>
      <EntryForm enter={enter} invitedTo={code} />
    </EntryLayout>
  );
}
