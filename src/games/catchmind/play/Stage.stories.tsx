import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox, inRoom } from '../stories/frames';
import { PHASES } from '../stories/samples';
import { Stage } from './Stage';

export default { title: 'Catchmind/Stage', decorators: [inBox(54, 42)] } satisfies Meta;

const story = inRoom(({ room, view }) => <Stage room={room} view={view} secondsLeft={3} danger={false} />);

export const Drawing: StoryObj = story({ phase: PHASES.drawing });
export const Guessing: StoryObj = story({ phase: PHASES.guessing });
export const Reveal: StoryObj = story({ phase: PHASES.reveal });
