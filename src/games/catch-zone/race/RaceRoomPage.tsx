import type { ReactElement } from 'react';
import { useConnectedRoom } from '../../../features/rooms/connection/useConnectedRoom';
import { RoomPage } from '../../../features/rooms/RoomPage';
import type { SavedSeat } from '../../../features/rooms/saved';
import { RACE_CLIENT } from './client';
import { RaceScreens } from './RaceScreens';
import { createRaceRoom } from './store';

function Seated({ seat }: { seat: SavedSeat }): ReactElement {
  return <RaceScreens room={useConnectedRoom((server) => createRaceRoom(server, seat))} />;
}

/** The page at a race's address. */
export default function RaceRoomPage(): ReactElement {
  return <RoomPage game={RACE_CLIENT} Seated={Seated} />;
}
