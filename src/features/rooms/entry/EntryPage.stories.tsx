import type { Meta } from '@storybook/react-vite';
import { replayable } from '../stories/frames';
import { inSampleRoom } from '../stories/inSampleRoom';
import { EntryPage } from './EntryPage';

export default {
  title: 'Rooms/Entry/EntryPage',
  parameters: { layout: 'fullscreen' },
  decorators: [replayable],
} satisfies Meta;

const story = inSampleRoom(({ room }) => <EntryPage game={room.game} />);

export const WithAnOpenRoom = story({}, ({ room }) =>
  room.send({ type: 'settings', settings: { listed: true } }),
);
