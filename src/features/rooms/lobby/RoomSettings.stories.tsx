import type { Meta } from '@storybook/react-vite';
import { inBox } from '../stories/frames';
import { inSampleRoom } from '../stories/inSampleRoom';
import { RoomSettings } from './RoomSettings';

export default { title: 'Rooms/Lobby/RoomSettings', decorators: [inBox(22)] } satisfies Meta;

const story = inSampleRoom(({ room, view }) => <RoomSettings room={room} view={view} />);

export const Host = story();
export const Guest = story({ viewer: 'guest' });
