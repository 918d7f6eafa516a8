import type { Meta } from '@storybook/react-vite';
import { inRoom } from '../stories/inRoom';
import { GameEndModal } from './GameEndModal';

/** The end of a game: its podium, its ranking and its drawings. */
export default {
  title: 'Catchmind/Results/GameEndModal',
  parameters: { layout: 'fullscreen', controls: { include: ['viewer', 'players'] } },
} satisfies Meta;

const story = inRoom(
  ({ room, view }) =>
    view.results && <GameEndModal room={room} view={view} results={view.results} onClose={() => undefined} />,
);

export const Host = story({ scene: 'ended' });
export const Guest = story({ scene: 'ended', viewer: 'guest' });
export const Projector = story({ scene: 'ended', viewer: 'projector', players: 40 });
export const EndedEarly = story({ scene: 'drawing' }, ({ room }) => room.send({ type: 'end' }));
export const NextGameStarted = story({ scene: 'ended', viewer: 'guest' }, ({ bots }) =>
  bots[0]?.send({ type: 'start' }),
);
export const ServerClosing = story({ scene: 'ended' }, ({ rooms }) => rooms.memory.drain(60_000));
