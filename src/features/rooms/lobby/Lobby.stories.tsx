import type { Meta } from '@storybook/react-vite';
import { Hint } from '../../../ui/Panel';
import { inSampleRoom } from '../stories/inSampleRoom';
import { SAMPLE_ROLES } from '../stories/sampleGame';
import { Lobby } from './Lobby';

/**
 * Where a room waits between games: the invitation, who has come, and the settings. A host who only watches
 * gets a screen for the projector.
 */
export default {
  title: 'Shared/Rooms/Lobby/Lobby',
  parameters: { layout: 'fullscreen' },
} satisfies Meta;

const story = inSampleRoom(({ room, view }) => (
  <Lobby
    room={room}
    view={view}
    roles={SAMPLE_ROLES}
    settings={<Hint>Each game puts its own settings here.</Hint>}
  />
));

export const Host = story();
export const Guest = story({ viewer: 'guest' });
export const Alone = story({ players: 1 });
export const Projector = story({ viewer: 'projector', players: 40 });
