import type { Meta, StoryObj } from '@storybook/react-vite';
import { FIRST_BRUSH } from './brush';
import { inBox, inRoom } from '../stories/frames';
import { PHASES } from '../stories/samples';
import { GameCanvas } from './GameCanvas';

export default { title: 'Catchmind/GameCanvas', decorators: [inBox(50, 34)] } satisfies Meta;

const story = inRoom(({ room, view }) => (
  <GameCanvas
    history={room.history}
    brush={view.phase === PHASES.drawing ? FIRST_BRUSH : null}
    onDraw={room.draw}
    danger={view.phase === PHASES.lastSeconds}
  />
));

export const Drawing: StoryObj = story({ phase: PHASES.drawing });
export const Guessing: StoryObj = story({ phase: PHASES.guessing });
export const LastSeconds: StoryObj = story({ phase: PHASES.lastSeconds });
