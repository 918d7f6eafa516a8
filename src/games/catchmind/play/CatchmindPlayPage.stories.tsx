import type { Meta } from '@storybook/react-vite';
import { replayable } from '../../../features/rooms/stories/frames';
import { inRoom } from '../stories/inRoom';
import { CatchmindPlayPage } from './CatchmindPlayPage';

export default {
  title: 'Catchmind/Pages/CatchmindPlayPage',
  parameters: { layout: 'fullscreen' },
  decorators: [replayable],
} satisfies Meta;

const story = inRoom(({ room, view }) => <CatchmindPlayPage room={room} view={view} />);

export const Choosing = story({ scene: 'choosing' });
export const Waiting = story({ scene: 'choosing', viewer: 'guest' });
export const Drawing = story({ scene: 'drawing' });
export const Guessing = story({ scene: 'drawing', viewer: 'guest' });
export const LastSeconds = story({ scene: 'last-seconds', viewer: 'guest' });
export const Reveal = story({ scene: 'reveal', viewer: 'guest' });
export const Forty = story({ scene: 'drawing', viewer: 'guest', players: 40 });
export const Projector = story({ scene: 'drawing', viewer: 'projector', players: 40 });
