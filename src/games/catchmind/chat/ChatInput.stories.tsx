import type { Meta } from '@storybook/react-vite';
import { inBox } from '../../../ui/stories/frames';
import { drawerId } from '../selectors';
import { inRoom } from '../stories/inRoom';
import { ChatInput } from './ChatInput';

/**
 * Where a guess or a message is typed. One that could not be sent stays in the field, with the reason above
 * it.
 */
export default {
  title: 'Catchmind/Chat/ChatInput',
  parameters: { controls: { include: ['viewer'] } },
  decorators: [inBox(26)],
} satisfies Meta;

const story = inRoom(({ room, view }) => (
  <ChatInput room={room} mode={drawerId(view) === view.meId ? 'drawer' : 'guess'} />
));

export const Guessing = story({ scene: 'drawing', viewer: 'guest' });
export const Drawing = story({ scene: 'drawing' });
