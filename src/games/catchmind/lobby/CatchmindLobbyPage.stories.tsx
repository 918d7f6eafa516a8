import type { Meta } from '@storybook/react-vite';
import { inRoom } from '../stories/inRoom';
import { CatchmindLobbyPage } from './CatchmindLobbyPage';

/** The lobby, with Catchmind's settings and a chat for the wait. */
export default {
  title: 'Catchmind/Lobby/CatchmindLobbyPage',
  parameters: { layout: 'fullscreen', controls: { include: ['viewer', 'players'] } },
} satisfies Meta;

const story = inRoom(({ room, view }) => <CatchmindLobbyPage room={room} view={view} />);

export const Host = story();
export const Guest = story({ viewer: 'guest' });
export const Alone = story({ players: 1 });
export const Forty = story({ players: 40 });
export const Projector = story({ viewer: 'projector', players: 40 });
