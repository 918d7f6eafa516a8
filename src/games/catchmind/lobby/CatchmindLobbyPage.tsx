import { DoorOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { StartButton } from '../../../features/play/StartButton';
import { defineTexts, useTexts } from '../../../platform/language';
import { Button } from '../../../ui/Button';
import { PageShell } from '../../../ui/PageShell';
import { Hint, Panel } from '../../../ui/Panel';
import { GameChat } from '../chat/GameChat';
import { GameSettings } from './GameSettings';
import { InvitePanel } from './InvitePanel';
import { PlayerList } from '../room/PlayerList';
import { RolePicker } from '../entry/RolePicker';
import { RoomNotices } from '../room/RoomNotices';
import { RoomSettings } from './RoomSettings';
import { isHost, useRoomName } from '../roomFacts';
import { contestants } from '../rules/roster';
import { LIMITS } from '../rules/limits';
import type { RoomView } from '../rules/view';
import type { Room } from '../store';
import { GAME } from '../texts/game';
import { REFUSALS } from '../texts/refusals';
import { SETTINGS } from '../texts/settings';
import { useInviteLink } from '../useInviteLink';
import styles from './CatchmindLobbyPage.module.css';

const TEXTS = defineTexts({
  en: {
    invite: 'Invite friends',
    players: 'Players',
    start: 'Start game',
    waiting: 'Waiting for the host to start…',
  },
  ko: {
    invite: '친구 초대',
    players: '참가자',
    start: '게임 시작',
    waiting: '방장이 시작하기를 기다리는 중…',
  },
});

export interface RoomPageProps {
  room: Room;
  view: RoomView;
  onLeave(): void;
}

function obstacleToStart(view: RoomView): 'server-closing' | 'too-few-players' | 'no-drawer' | null {
  const players = contestants(view);
  if (view.closesAt !== null) return 'server-closing';
  if (players.length < LIMITS.fewestPlayers) return 'too-few-players';
  return players.some(({ role }) => role === 'play') ? null : 'no-drawer';
}

export function CatchmindLobbyPage({ room, view, onLeave }: RoomPageProps): ReactElement {
  const texts = useTexts(TEXTS);
  const game = useTexts(GAME);
  const settings = useTexts(SETTINGS);
  const refusals = useTexts(REFUSALS);
  const link = useInviteLink(view.code);
  const obstacle = obstacleToStart(view);
  const leave = (
    <Button data-testid="leave" size="small" icon={DoorOpen} onClick={onLeave}>
      {game.leave}
    </Button>
  );

  return (
    <PageShell title={useRoomName(view)} actions={leave} wide>
      <RoomNotices room={room} floating />
      <div className={styles.lobby}>
        <div>
          <Panel>
            <h2>{texts.invite}</h2>
            <InvitePanel code={view.code} link={link} />
          </Panel>
          <div className={styles.chat}>
            <GameChat room={room} />
          </div>
        </div>
        <div>
          <Panel>
            <h2>
              {texts.players} <small>{`${contestants(view).length}/${LIMITS.mostPlayers}`}</small>
            </h2>
            {isHost(view) ? (
              <StartButton
                label={texts.start}
                disabled={obstacle !== null}
                onStart={() => room.send({ type: 'start' })}
              />
            ) : (
              <p className={styles.waiting}>{texts.waiting}</p>
            )}
            {obstacle && <Hint>{refusals[obstacle]}</Hint>}
            <PlayerList room={room} view={view} />
            <RolePicker view={view} onPick={(role) => room.send({ type: 'role', role })} />
          </Panel>
          {isHost(view) && (
            <Panel className={styles.last}>
              <h2>{settings.room}</h2>
              <RoomSettings room={room} view={view} />
            </Panel>
          )}
        </div>
        <div>
          <Panel>
            <h2>{settings.game}</h2>
            {!isHost(view) && <Hint>{settings.hostOnly}</Hint>}
            <GameSettings room={room} view={view} />
          </Panel>
        </div>
      </div>
    </PageShell>
  );
}
