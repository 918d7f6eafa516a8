import type { ReactElement } from 'react';
import { RoomPage } from '../../features/rooms/RoomPage';
import type { SavedSeat } from '../../features/rooms/saved';
import { CatchmindScreens } from './CatchmindScreens';
import { CATCHMIND_CLIENT } from './client';
import { useChatWebSocket } from './useChatWebSocket';

function Seated({ seat }: { seat: SavedSeat }): ReactElement {
  return <CatchmindScreens room={useChatWebSocket(seat)} />;
}

/** The page at a room's two routes, lobby and play. One connection lasts across both. */
export function CatchmindRoomPage(): ReactElement {
  return <RoomPage game={CATCHMIND_CLIENT} Seated={Seated} />;
}
