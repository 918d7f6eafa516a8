import { Undo2 } from 'lucide-react';
import { useCallback, useEffect, type ReactElement } from 'react';
import { useLocation } from 'react-router';
import { defineTexts, useTexts } from '../../../platform/language';
import { ButtonLink } from '../../../ui/Button';
import type { OnlineGame } from '../../manifest';
import { useApiRequest } from '../connection/useApiRequest';
import { useRoomServer } from '../connection/useRoomServer';
import { summaryName } from '../room';
import { forgetSeat, useLastSeat } from '../saved';
import { ROOM } from '../texts/room';
import styles from './EntryForm.module.css';
import { useOnlineGames } from './onlineGames';

const TEXTS = defineTexts({
  en: { open: 'Your last room is still open', back: 'Go back in' },
  ko: { open: '지난번 방이 아직 열려 있어요', back: '다시 들어가기' },
});

function Offer({ game, code }: { game: OnlineGame; code: string }): ReactElement | null {
  const texts = useTexts(TEXTS);
  const words = useTexts(ROOM);
  const { name } = useTexts(game.texts);
  const server = useRoomServer();
  const { search } = useLocation();
  const [answer] = useApiRequest(useCallback(() => server.summary(code), [server, code]));
  const gone = answer?.ok === false && answer.failure === 'room-not-found';

  useEffect(() => {
    if (gone) forgetSeat(code);
  }, [gone, code]);

  if (!answer?.ok) return null;
  return (
    <div className={styles.lastRoom}>
      <span>
        <b>{texts.open}</b>
        <small>{[summaryName(answer.value, words), name, code].join(' · ')}</small>
      </span>
      <ButtonLink data-testid="last-room" to={{ pathname: `${game.path}/${code}`, search }} icon={Undo2}>
        {texts.back}
      </ButtonLink>
    </div>
  );
}

/** A link back to the room that this browser was last in, for as long as that room is open. */
export function LastRoom(): ReactElement | null {
  const seat = useLastSeat();
  const game = useOnlineGames().find(({ name }) => name === seat?.game);
  return seat && game ? <Offer key={seat.code} game={game} code={seat.code} /> : null;
}
