import type { Meta } from '@storybook/react-vite';
import { inSampleRoom } from '../stories/inSampleRoom';
import { EntryPage } from './EntryPage';

/** Where a game's rooms are made and joined, beside three steps that say how the game goes. */
export default {
  title: 'Shared/Rooms/Entry/EntryPage',
  parameters: { layout: 'fullscreen', controls: { include: ['players'] } },
} satisfies Meta;

const story = inSampleRoom(({ room }) => <EntryPage game={room.game} />);

export const WithAnOpenRoom = story({}, ({ room }) =>
  room.send({ type: 'settings', settings: { listed: true } }),
);
