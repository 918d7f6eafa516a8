import type { Meta } from '@storybook/react-vite';
import { inBox } from '../../../features/rooms/stories/frames';
import { drawerId } from '../selectors';
import { inRoom } from '../stories/inRoom';
import { ChatInput } from './ChatInput';

export default { title: 'Catchmind/ChatInput', decorators: [inBox(26)] } satisfies Meta;

const story = inRoom(({ room, view }) => (
  <ChatInput room={room} mode={drawerId(view) === view.meId ? 'drawer' : 'guess'} />
));

export const Drawing = story({ scene: 'drawing' });
export const Guessing = story({ scene: 'drawing', viewer: 'guest' });
