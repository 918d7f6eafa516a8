import type { Meta } from '@storybook/react-vite';
import { inSampleRoom } from '../stories/inSampleRoom';
import { SAMPLE_ROLES } from '../stories/sampleGame';
import { PlayersDialog } from './PlayersDialog';

/** The players and the room's settings during a game, when the lobby is out of reach. */
export default {
  title: 'Shared/Rooms/Players/PlayersDialog',
  parameters: { layout: 'fullscreen' },
} satisfies Meta;

const story = inSampleRoom(({ room, view }) => (
  <PlayersDialog room={room} view={view} roles={SAMPLE_ROLES} onClose={() => undefined} />
));

export const Host = story();
export const Guest = story({ viewer: 'guest' });
