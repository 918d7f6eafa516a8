import type { ReactElement } from 'react';
import { RoomPage } from '../../features/rooms/RoomPage';
import type { Seat } from '../../features/rooms/saved';
import { CatchmindRoom } from './CatchmindRoom';
import { CATCHMIND_CLIENT } from './client';
import { useChatWebSocket } from './useChatWebSocket';

function Seated({ seat }: { seat: Seat }): ReactElement {
  return <CatchmindRoom room={useChatWebSocket(seat)} />;
}

/** The page at both of a room's addresses. One connection lasts across them. */
export function CatchmindRoomPage(): ReactElement {
  return <RoomPage game={CATCHMIND_CLIENT} Seated={Seated} />;
}
