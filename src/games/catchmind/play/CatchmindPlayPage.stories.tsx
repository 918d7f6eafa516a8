import type { Meta } from '@storybook/react-vite';
import { inRoom } from '../stories/inRoom';
import { CatchmindPlayPage } from './CatchmindPlayPage';

/** The game itself: the canvas beside the scores and the chat, or above them on a phone. */
export default {
  title: 'Catchmind/Play/CatchmindPlayPage',
  parameters: { layout: 'fullscreen' },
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
