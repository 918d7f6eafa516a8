import type { Meta } from '@storybook/react-vite';
import { replayable } from '../stories/frames';
import { inSampleRoom } from '../stories/inSampleRoom';
import { SAMPLE_ROLES } from '../stories/sampleGame';
import { PlayersDialog } from './PlayersDialog';

export default { title: 'Rooms/Players/PlayersDialog', decorators: [replayable] } satisfies Meta;

const story = inSampleRoom(({ room, view }) => (
  <PlayersDialog room={room} view={view} roles={SAMPLE_ROLES} onClose={() => undefined} />
));

export const Host = story();
export const Guest = story({ viewer: 'guest' });
