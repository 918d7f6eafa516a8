import { Lock, Maximize, Minimize, SlidersHorizontal } from 'lucide-react';
import { QRCodeSVG } from 'qrcode.react';
import { useEffect, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { defineTexts, useTexts } from '../../../platform/language';
import { useFullscreen } from '../../../platform/useFullscreen';
import { contestants } from '../../../rooms/roster';
import type { SharedView } from '../../../rooms/view';
import { Button, IconButton } from '../../../ui/Button';
import { OnlyHereNotice } from '../lobby/OnlyHereNotice';
import type { Invitation } from '../lobby/useInvitation';
import type { PlayerListProps } from '../players/PlayerList';
import { useRoomName } from '../room';
import { ROOM } from '../texts/room';
import { NameWall } from './NameWall';
import styles from './ProjectorLobby.module.css';

const TEXTS = defineTexts({
  en: {
    title: 'The screen for the class',
    scan: 'Scan, or open',
    qr: 'QR code to join',
    locked: 'Locked',
    settings: 'Settings',
    fullscreen: 'Full screen',
  },
  ko: {
    title: '다 같이 보는 화면',
    scan: 'QR 코드를 찍거나 이 주소로 들어와요',
    qr: '입장 QR 코드',
    locked: '잠김',
    settings: '설정',
    fullscreen: '전체 화면',
  },
});

export interface ProjectorLobbyProps extends Pick<PlayerListProps, 'markOf'> {
  view: SharedView;
  invitation: Invitation;
  /** What the game will be, or why it cannot start. */
  outlook?: string;
  start: ReactNode;
  onSettings(): void;
}

/** The lobby for a projector, readable from the back row: how to join, and who has joined. */
export function ProjectorLobby(props: ProjectorLobbyProps): ReactElement {
  const { view, invitation, outlook, start, markOf, onSettings } = props;
  const texts = useTexts(TEXTS);
  const words = useTexts(ROOM);
  const fullscreen = useFullscreen();
  const players = contestants(view);
  const address = invitation.joinLink.replace(/^https?:\/\//, '');

  // The host pressed Watch further down the page, so scroll back to the top.
  useEffect(() => {
    window.scrollTo(0, 0);
  }, []);

  return (
    <section data-testid="projector-lobby" aria-label={texts.title} className={styles.screen}>
      <div className={styles.join}>
        {invitation.onlyHere ? (
          <OnlyHereNotice />
        ) : (
          <p className={styles.address} style={{ '--letters': address.length } as CSSProperties}>
            {texts.scan} <b>{address}</b>
          </p>
        )}
        <div className={styles.qr}>
          <QRCodeSVG value={invitation.link} marginSize={2} title={texts.qr} />
        </div>
        <p className={styles.code}>
          {words.code} <code data-testid="projector-code">{view.code}</code>
        </p>
      </div>
      <div className={styles.top}>
        <h2>{useRoomName(view)}</h2>
        {view.settings.locked && <Lock role="img" aria-label={texts.locked} size="1em" strokeWidth={2.8} />}
        <p className={styles.count}>{words.players(players.length)}</p>
      </div>
      <NameWall players={players.map((player) => ({ ...player, mark: markOf?.(player.id) }))} />
      <div className={styles.foot}>
        <p>{outlook}</p>
        {fullscreen.available && (
          <IconButton
            icon={fullscreen.active ? Minimize : Maximize}
            label={texts.fullscreen}
            aria-pressed={fullscreen.active}
            onClick={fullscreen.toggle}
          />
        )}
        <Button icon={SlidersHorizontal} onClick={onSettings}>
          {texts.settings}
        </Button>
        {start}
      </div>
    </section>
  );
}
