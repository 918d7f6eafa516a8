import type { Meta } from '@storybook/react-vite';
import { inBox } from '../../../features/rooms/stories/frames';
import { inRoom } from '../stories/inRoom';
import { CanvasArea } from './CanvasArea';

export default { title: 'Catchmind/Stage', decorators: [inBox(54, 42)] } satisfies Meta;

const story = inRoom(({ room, view }) => (
  <CanvasArea room={room} view={view} secondsLeft={3} danger={false} />
));

export const Drawing = story({ scene: 'drawing' });
export const Guessing = story({ scene: 'drawing', viewer: 'guest' });
export const Reveal = story({ scene: 'reveal', viewer: 'guest' });
