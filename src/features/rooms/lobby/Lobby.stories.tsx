import type { Meta } from '@storybook/react-vite';
import { replayable } from '../stories/frames';
import { inSampleRoom } from '../stories/inSampleRoom';
import { SAMPLE_ROLES } from '../stories/sampleGame';
import { Lobby } from './Lobby';

export default {
  title: 'Rooms/Lobby/Lobby',
  parameters: { layout: 'fullscreen' },
  decorators: [replayable],
} satisfies Meta;

const story = inSampleRoom(({ room, view }) => (
  <Lobby room={room} view={view} roles={SAMPLE_ROLES} settings={null} />
));

export const Host = story();
export const Guest = story({ viewer: 'guest' });
export const Alone = story({ players: 1 });
export const Projector = story({ viewer: 'projector', players: 40 });
