import type { Meta } from '@storybook/react-vite';
import { replayable } from '../../features/rooms/stories/frames';
import { CatchmindEntryPage } from './CatchmindEntryPage';
import { inRoom } from './stories/inRoom';

export default {
  title: 'Catchmind/Pages/CatchmindEntryPage',
  parameters: { layout: 'fullscreen' },
  decorators: [replayable],
} satisfies Meta;

const story = inRoom(() => <CatchmindEntryPage />);

export const WithAnOpenRoom = story({}, ({ room }) =>
  room.send({ type: 'settings', settings: { listed: true } }),
);
