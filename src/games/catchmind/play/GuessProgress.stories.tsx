import type { Meta } from '@storybook/react-vite';
import { inBox } from '../../../features/rooms/stories/frames';
import { inRoom } from '../stories/inRoom';
import { GuessProgress } from './GuessProgress';

export default { title: 'Catchmind/GuessProgress', decorators: [inBox(50)] } satisfies Meta;

const story = inRoom(({ view }) => <GuessProgress view={view} />);

export const Guessing = story({ scene: 'drawing', viewer: 'guest' });
