import type { Meta } from '@storybook/react-vite';
import { replayable } from '../../../features/rooms/stories/frames';
import { inRoom } from '../stories/inRoom';
import { CatchmindLobbyPage } from './CatchmindLobbyPage';

export default {
  title: 'Catchmind/Pages/CatchmindLobbyPage',
  parameters: { layout: 'fullscreen' },
  decorators: [replayable],
} satisfies Meta;

const story = inRoom(({ room, view }) => <CatchmindLobbyPage room={room} view={view} />);

export const Host = story();
export const Guest = story({ viewer: 'guest' });
export const Alone = story({ players: 1 });
export const Forty = story({ players: 40 });
export const Projector = story({ viewer: 'projector', players: 40 });
