import type { Meta } from '@storybook/react-vite';
import { inBox } from '../../../ui/stories/frames';
import { inRoom } from '../stories/inRoom';
import { CanvasArea } from './CanvasArea';

/** The canvas with all that belongs to it: the banner above, whatever covers it, and the tools below. */
export default { title: 'Catchmind/Play/CanvasArea', decorators: [inBox(54, 42)] } satisfies Meta;

const story = inRoom(({ room, view }) => (
  <CanvasArea room={room} view={view} secondsLeft={3} danger={false} />
));

export const Drawing = story({ scene: 'drawing' });
export const Guessing = story({ scene: 'drawing', viewer: 'guest' });
export const Reveal = story({ scene: 'reveal', viewer: 'guest' });
