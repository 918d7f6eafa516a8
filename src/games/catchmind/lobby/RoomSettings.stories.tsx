import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox, inRoom } from '../stories/frames';
import { RoomSettings } from './RoomSettings';

export default { title: 'Catchmind/RoomSettings', decorators: [inBox(22)] } satisfies Meta;

const story = inRoom(({ room, view }) => <RoomSettings room={room} view={view} />);

export const Host: StoryObj = story();
export const Guest: StoryObj = story({ hostId: 'p1' });
