import type { Meta } from '@storybook/react-vite';
import { inBox } from '../../../../features/rooms/stories/frames';
import { inRoom } from '../../stories/inRoom';
import { Scoreboard } from './Scoreboard';

export default { title: 'Catchmind/Scoreboard', decorators: [inBox(29)] } satisfies Meta;

const story = inRoom(({ view }) => <Scoreboard view={view} />);

export const Five = story({ scene: 'drawing', viewer: 'guest' });
export const Forty = story({ scene: 'drawing', viewer: 'guest', players: 40 });
