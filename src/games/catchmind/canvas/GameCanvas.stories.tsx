import type { Meta } from '@storybook/react-vite';
import { inBox } from '../../../features/rooms/stories/frames';
import { drawerId } from '../selectors';
import { inRoom } from '../stories/inRoom';
import { FIRST_BRUSH } from './brush';
import { GameCanvas } from './GameCanvas';

export default { title: 'Catchmind/GameCanvas', decorators: [inBox(50, 34)] } satisfies Meta;

const story = inRoom(({ room, view }) => (
  <GameCanvas
    history={room.history}
    brush={drawerId(view) === view.meId ? FIRST_BRUSH : null}
    onDraw={room.draw}
    danger={'endsAt' in view.phase && view.phase.endsAt - room.serverNow() <= 10_000}
  />
));

export const Drawing = story({ scene: 'drawing' });
export const Guessing = story({ scene: 'drawing', viewer: 'guest' });
export const LastSeconds = story({ scene: 'last-seconds', viewer: 'guest' });
