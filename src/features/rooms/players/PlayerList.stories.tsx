import type { Meta } from '@storybook/react-vite';
import { inBox } from '../stories/frames';
import { inSampleRoom } from '../stories/inSampleRoom';
import { SAMPLE_ROLES } from '../stories/sampleGame';
import { PlayerList } from './PlayerList';

export default { title: 'Rooms/Players/PlayerList', decorators: [inBox(22)] } satisfies Meta;

const story = inSampleRoom(({ room, view }) => <PlayerList room={room} view={view} roles={SAMPLE_ROLES} />);

export const Host = story();
export const Guest = story({ viewer: 'guest' });
export const Forty = story({ players: 40 });
