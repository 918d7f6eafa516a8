import type { Meta } from '@storybook/react-vite';
import { inBox } from '../stories/frames';
import { inSampleRoom } from '../stories/inSampleRoom';
import { NewRoomButton } from './NewRoomButton';

export default { title: 'Rooms/Entry/NewRoomButton', decorators: [inBox(16)] } satisfies Meta;

const story = inSampleRoom(({ room }) => <NewRoomButton game={room.game} />);

export const Plain = story();
