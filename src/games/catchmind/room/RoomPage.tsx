import { useEffect, useMemo, type ReactElement } from 'react';
import { useLocation, useNavigate, useParams } from 'react-router';
import { useStore } from 'zustand';
import { defineTexts, useTexts } from '../../../platform/language';
import { useWakeLock } from '../../../platform/useWakeLock';
import { PageShell } from '../../../ui/PageShell';
import { Panel } from '../../../ui/Panel';
import { ProgressBar } from '../../../ui/ProgressBar';
import { RoomNotices } from './RoomNotices';
import { ENTRY_PATH } from '../connection/address';
import { readRoomCode } from '../rules/roomCode';
import { findSeat, type Seat } from '../saved';
import { GAME } from '../texts/game';
import { useChatWebSocket } from '../useChatWebSocket';
import { useRoomSounds } from '../useRoomSounds';
import { CatchmindLobbyPage } from '../lobby/CatchmindLobbyPage';
import { CatchmindPlayPage } from '../play/CatchmindPlayPage';
import { InvitationPage } from '../entry/InvitationPage';
import { ProblemPage } from './ProblemPage';

const TEXTS = defineTexts({ en: { entering: 'Entering the room…' }, ko: { entering: '방에 들어가는 중…' } });

function SeatedRoom({ seat }: { seat: Seat }): ReactElement {
  const { entering } = useTexts(TEXTS);
  const game = useTexts(GAME);
  const session = useChatWebSocket(seat);
  const { room } = session;
  const view = useStore(room.store, (state) => state.view);
  const link = useStore(room.store, (state) => state.link);
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const address = view && `${ENTRY_PATH}/${seat.code}${view.phase.kind === 'lobby' ? '' : '/play'}`;
  useRoomSounds(room);
  useWakeLock(link.status !== 'closed');

  // The server says whether this is the lobby or a game, and the address follows.
  useEffect(() => {
    if (address && address !== pathname) void navigate({ pathname: address, search }, { replace: true });
  }, [address, pathname, search, navigate]);

  function leave(): void {
    session.leave();
    void navigate({ pathname: ENTRY_PATH, search }, { replace: true });
  }

  // A server that waited for the game to end leaves its result on the screen.
  if (link.status === 'closed' && !(link.problem === 'server-closing' && view?.phase.kind === 'ended')) {
    return <ProblemPage problem={link.problem} settings={view?.settings} onRetry={() => session.connect()} />;
  }
  if (!view) {
    return (
      <PageShell title={game.name}>
        <Panel>
          <h2>{entering}</h2>
          <ProgressBar label={entering} />
          {link.status === 'connecting' && link.long && <RoomNotices room={room} />}
        </Panel>
      </PageShell>
    );
  }
  const Page = view.phase.kind === 'lobby' ? CatchmindLobbyPage : CatchmindPlayPage;
  return <Page room={room} view={view} onLeave={leave} />;
}

/** Both of a room's addresses. Whoever has a seat is connected; anyone else is asked for a nickname. */
export function RoomPage(): ReactElement {
  const code = readRoomCode(useParams().roomId ?? '');
  const { key: visit } = useLocation();
  // Looked up on each navigation, and not watched: a seat taken in another tab must not pull this one in after it.
  const seat = useMemo(() => (code && visit ? findSeat(code) : undefined), [code, visit]);
  if (!code) return <ProblemPage problem="room-not-found" />;
  return seat ? <SeatedRoom key={code} seat={seat} /> : <InvitationPage key={code} code={code} />;
}
