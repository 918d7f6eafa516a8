import type { Meta } from '@storybook/react-vite';
import { inBox } from '../../../../features/rooms/stories/frames';
import { inRoom } from '../../stories/inRoom';
import { ClassStandings } from './ClassStandings';

export default { title: 'Catchmind/ClassStandings', decorators: [inBox(29, 33)] } satisfies Meta;

const story = inRoom(({ view }) => <ClassStandings view={view} />);

export const Forty = story({ scene: 'drawing', viewer: 'projector', players: 40 });
export const Eight = story({ scene: 'drawing', viewer: 'projector', players: 8 });
