import type { ReactElement, ReactNode } from 'react';
import { useTexts } from '../../../platform/language';
import { toggleMute, useSettings } from '../../../platform/settings';
import { contestants } from '../../../rooms/roster';
import type { SharedView } from '../../../rooms/view';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Switch } from '../../../ui/Switch';
import { InvitePanel } from '../lobby/InvitePanel';
import { RoomSettings } from '../lobby/RoomSettings';
import { useInvitation } from '../lobby/useInvitation';
import { RoomNotices } from '../problems/RoomNotices';
import { isHost, type Room } from '../room';
import { ROOM } from '../texts/room';
import { PlayerList } from './PlayerList';
import styles from './PlayerList.module.css';
import { RolePicker, type RoleLabels } from './RolePicker';

export interface PlayersDialogProps {
  room: Room;
  view: SharedView;
  roles: RoleLabels;
  /** Shown first, such as the host's buttons that a phone's header has no room for. */
  children?: ReactNode;
  onClose(): void;
}

/** The parts of the lobby that are still needed during a game, in a dialog. */
export function PlayersDialog(props: PlayersDialogProps): ReactElement {
  const { room, view, roles, children, onClose } = props;
  const texts = useTexts(ROOM);
  const { muted } = useSettings();
  const invitation = useInvitation(room.game, view.code);
  return (
    <Dialog title={texts.players(contestants(view).length)} className={styles.dialog} onClose={onClose}>
      <Button size="small" className={styles.close} onClick={onClose}>
        {texts.close}
      </Button>
      <RoomNotices room={room} />
      {children}
      <div className={styles.columns}>
        <div>
          <PlayerList room={room} view={view} roles={roles} />
          <RolePicker room={room} view={view} labels={roles} />
          <Switch label={texts.mute} checked={muted} onChange={toggleMute} />
        </div>
        <div>
          <InvitePanel invitation={invitation} />
          {isHost(view) && <RoomSettings room={room} view={view} />}
        </div>
      </div>
    </Dialog>
  );
}
