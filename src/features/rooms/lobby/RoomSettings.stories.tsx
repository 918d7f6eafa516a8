import type { Meta } from '@storybook/react-vite';
import { inBox } from '../../../ui/stories/frames';
import { inSampleRoom } from '../stories/inSampleRoom';
import { RoomSettings } from './RoomSettings';

/** The settings that every room has. Everyone sees them, and only the host can change them. */
export default {
  title: 'Shared/Rooms/Lobby/RoomSettings',
  parameters: { controls: { include: ['viewer'] } },
  decorators: [inBox(22)],
} satisfies Meta;

const story = inSampleRoom(({ room, view }) => <RoomSettings room={room} view={view} />);

export const Host = story();
export const Guest = story({ viewer: 'guest' });
