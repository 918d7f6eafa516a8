import type { Meta } from '@storybook/react-vite';
import { replayable } from '../stories/frames';
import { inSampleRoom } from '../stories/inSampleRoom';
import { sampleInvitation } from '../stories/samples';
import { ProjectorLobby } from './ProjectorLobby';

export default {
  title: 'Rooms/Projector/ProjectorLobby',
  parameters: { layout: 'fullscreen' },
  decorators: [replayable],
} satisfies Meta;

const story = inSampleRoom(({ view }) => (
  <ProjectorLobby view={view} invitation={sampleInvitation()} start={null} onSettings={() => undefined} />
));

export const Forty = story({ viewer: 'projector', players: 40 });
export const Three = story({ viewer: 'projector', players: 3 });
