import type { ReactElement } from 'react';
import { useTexts } from '../../../platform/language';
import { toggleMute, useSettings } from '../../../platform/settings';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Switch } from '../../../ui/Switch';
import { isHost } from '../roomFacts';
import { contestants } from '../rules/roster';
import type { RoomView } from '../rules/view';
import type { Room } from '../store';
import { GAME } from '../texts/game';
import { useInviteLink } from '../useInviteLink';
import { InvitePanel } from '../lobby/InvitePanel';
import { PlayerList } from './PlayerList';
import styles from './PlayerList.module.css';
import { RolePicker } from '../entry/RolePicker';
import { RoomNotices } from './RoomNotices';
import { RoomSettings } from '../lobby/RoomSettings';

export interface PlayersDialogProps {
  room: Room;
  view: RoomView;
  onClose(): void;
}

/** What of the lobby is still needed during a game, and the mute that a phone's header has no room for. */
export function PlayersDialog({ room, view, onClose }: PlayersDialogProps): ReactElement {
  const texts = useTexts(GAME);
  const { muted } = useSettings();
  const link = useInviteLink(view.code);
  return (
    <Dialog title={texts.players(contestants(view).length)} className={styles.dialog} onClose={onClose}>
      <Button size="small" className={styles.close} head onClick={onClose}>
        {texts.close}
      </Button>
      <RoomNotices room={room} />
      <div className={styles.columns}>
        <div>
          <PlayerList room={room} view={view} />
          <RolePicker view={view} onPick={(role) => room.send({ type: 'role', role })} />
          <Switch label={texts.mute} checked={muted} onChange={toggleMute} />
        </div>
        <div>
          <InvitePanel code={view.code} link={link} />
          {isHost(view) && <RoomSettings room={room} view={view} />}
        </div>
      </div>
    </Dialog>
  );
}
