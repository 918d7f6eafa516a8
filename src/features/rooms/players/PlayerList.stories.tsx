import type { Meta } from '@storybook/react-vite';
import { inBox } from '../../../ui/stories/frames';
import { inSampleRoom } from '../stories/inSampleRoom';
import { SAMPLE_ROLES } from '../stories/sampleGame';
import { PlayerList } from './PlayerList';

/**
 * Who is in the room, and what the viewer may do about each: mute, vote out, remove, or hand them the room.
 */
export default { title: 'Shared/Rooms/Players/PlayerList', decorators: [inBox(22)] } satisfies Meta;

const story = inSampleRoom(({ room, view }) => <PlayerList room={room} view={view} roles={SAMPLE_ROLES} />);

export const Host = story();
export const Guest = story({ viewer: 'guest' });
export const Forty = story({ players: 40 });
