import { useState, type FormEvent, type ReactElement } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { defineTexts, useTexts } from '../../../platform/language';
import { PageShell } from '../../../ui/PageShell';
import { Panel } from '../../../ui/Panel';
import { ProgressBar } from '../../../ui/ProgressBar';
import type { ApiFailure } from '../connection/roomServer';
import { useRoomServer } from '../connection/useRoomServer';
import forms from '../forms.module.css';
import { RoomProblemNotice } from '../problems/RoomProblemNotice';
import { ROOM } from '../texts/room';
import { CodeField } from './CodeField';
import styles from './EntryForm.module.css';
import { findGame, useOnlineGames } from './onlineGames';
import { LastRoom } from './LastRoom';
import { readTypedCode } from './typedCode';

const TEXTS = defineTexts({
  en: { title: 'Join a room', ask: 'Type the code that your host shows', looking: 'Looking for the room' },
  ko: { title: '방 들어가기', ask: '방장이 알려 준 코드를 입력해 주세요', looking: '방을 찾는 중' },
});

/** The short address on a projector: one field, which leads to the room of that code whatever its game. */
export function JoinPage(): ReactElement {
  const texts = useTexts(TEXTS);
  const { code: label } = useTexts(ROOM);
  const server = useRoomServer();
  const games = useOnlineGames();
  const navigate = useNavigate();
  const { search } = useLocation();
  const [typed, setTyped] = useState('');
  const [status, setStatus] = useState<'typing' | 'bad-code' | 'looking' | { failure: ApiFailure }>('typing');

  async function join(event?: FormEvent): Promise<void> {
    event?.preventDefault();
    if (status === 'looking') return;
    const code = readTypedCode(typed);
    setStatus(code ? 'looking' : 'bad-code');
    if (!code) return;
    const game = await findGame(server, games, code);
    if (game.ok) await navigate({ pathname: `${game.value.path}/${code}`, search });
    else setStatus(game);
  }

  return (
    <PageShell title={texts.title}>
      <Panel className={styles.codeOnly}>
        <h2>{texts.ask}</h2>
        <form className={forms.fields} onSubmit={(event) => void join(event)}>
          <CodeField
            label={label}
            value={typed}
            invalid={status === 'bad-code'}
            onChange={setTyped}
            onJoin={() => void join()}
          />
          {status === 'looking' && <ProgressBar label={texts.looking} />}
          {typeof status === 'object' && <RoomProblemNotice problem={status.failure} />}
        </form>
        <LastRoom />
      </Panel>
    </PageShell>
  );
}
