import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox, inRoom } from '../stories/frames';
import { PHASES } from '../stories/samples';
import { GameChat } from './GameChat';

export default { title: 'Catchmind/GameChat', decorators: [inBox(28, 30)] } satisfies Meta;

const story = inRoom(({ room }) => <GameChat room={room} />);

export const Guessing: StoryObj = story({ phase: PHASES.guessing });
export const Drawing: StoryObj = story({ phase: PHASES.drawing });
