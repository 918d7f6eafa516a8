import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../../../platform/language';
import type { SharedSettings } from '../../../rooms/view';
import { Button, ButtonLink } from '../../../ui/Button';
import type { GameClient } from '../game';
import { RoomProblemNotice } from '../problems/RoomProblemNotice';
import { ROOM } from '../texts/room';
import { useEnterRoom } from './useEnterRoom';

export interface NewRoomButtonProps {
  game: GameClient;
  size?: 'small';
  /** The settings of the room that was lost, so that the new one gets the same. */
  settings?: SharedSettings;
}

/** Makes a room in one press, or leads to the entry form if there is no nickname yet. */
export function NewRoomButton({ game, size, settings }: NewRoomButtonProps): ReactElement {
  const { newRoom } = useTexts(ROOM);
  const { nickname, busy, failure, create } = useEnterRoom(game);
  const look = {
    'data-testid': 'new-room',
    variant: 'primary',
    size,
    icon: Plus,
    children: newRoom,
  } as const;
  if (!nickname) return <ButtonLink to={game.path} {...look} />;
  return (
    <>
      <Button {...look} disabled={busy} onClick={() => create(nickname, settings)} />
      {failure && <RoomProblemNotice problem={failure} style={{ flexBasis: '100%', order: 1 }} />}
    </>
  );
}
