import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox, inRoom } from '../stories/frames';
import { PHASES } from '../stories/samples';
import { ChatInput } from './ChatInput';

export default { title: 'Catchmind/ChatInput', decorators: [inBox(26)] } satisfies Meta;

const story = inRoom(({ room, view }) => (
  <ChatInput room={room} mode={view.phase === PHASES.drawing ? 'drawer' : 'guess'} />
));

export const Guessing: StoryObj = story({ phase: PHASES.guessing });
export const Drawing: StoryObj = story({ phase: PHASES.drawing });
