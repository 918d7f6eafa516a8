import type { Meta } from '@storybook/react-vite';
import { inBox } from '../../../ui/stories/frames';
import { inRoom } from '../stories/inRoom';
import { GameChat } from './GameChat';

/** The room's guesses and messages, and the field to send one. */
export default { title: 'Catchmind/Chat/GameChat', decorators: [inBox(28, 30)] } satisfies Meta;

const story = inRoom(({ room }) => <GameChat room={room} />);

export const Drawing = story({ scene: 'drawing' });
export const Guessing = story({ scene: 'drawing', viewer: 'guest' });
