import type { Meta } from '@storybook/react-vite';
import { inBox } from '../../../features/rooms/stories/frames';
import { inRoom } from '../stories/inRoom';
import { GameChat } from './GameChat';

export default { title: 'Catchmind/GameChat', decorators: [inBox(28, 30)] } satisfies Meta;

const story = inRoom(({ room }) => <GameChat room={room} />);

export const Drawing = story({ scene: 'drawing' });
export const Guessing = story({ scene: 'drawing', viewer: 'guest' });
