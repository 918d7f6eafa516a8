import type { Meta } from '@storybook/react-vite';
import { inSampleRoom } from '../stories/inSampleRoom';
import { sampleInvitation } from '../stories/samples';
import { ProjectorLobby } from './ProjectorLobby';

/** One screenful for the back row: how to join, and everyone who has. */
export default {
  title: 'Shared/Rooms/Projector/ProjectorLobby',
  parameters: { layout: 'fullscreen', controls: { include: ['players'] } },
} satisfies Meta;

const story = inSampleRoom(({ view }) => (
  <ProjectorLobby view={view} invitation={sampleInvitation()} start={null} onSettings={() => undefined} />
));

export const Forty = story({ viewer: 'projector', players: 40 });
export const Three = story({ viewer: 'projector', players: 3 });
