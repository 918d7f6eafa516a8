import type { Meta } from '@storybook/react-vite';
import { inBox } from '../../../ui/stories/frames';
import { drawerId } from '../selectors';
import { inRoom } from '../stories/inRoom';
import { FIRST_BRUSH } from './brush';
import { GameCanvas } from './GameCanvas';

/** The sheet that is drawn on. Its border turns red in the last ten seconds. */
export default { title: 'Catchmind/Play/GameCanvas', decorators: [inBox(50, 34)] } satisfies Meta;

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
