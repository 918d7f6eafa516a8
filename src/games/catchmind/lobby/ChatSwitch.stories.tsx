import type { Meta } from '@storybook/react-vite';
import { inBox } from '../../../features/rooms/stories/frames';
import { inRoom } from '../stories/inRoom';
import { ChatSwitch } from './ChatSwitch';

export default { title: 'Catchmind/ChatSwitch', decorators: [inBox(22)] } satisfies Meta;

const story = inRoom(({ room, view }) => <ChatSwitch room={room} view={view} />);

export const On = story();
