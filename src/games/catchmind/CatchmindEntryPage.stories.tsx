import type { Meta } from '@storybook/react-vite';
import { CatchmindEntryPage } from './CatchmindEntryPage';
import { inRoom } from './stories/inRoom';

/** Where Catchmind's rooms are made and joined. */
export default {
  title: 'Catchmind/Entry/CatchmindEntryPage',
  parameters: { layout: 'fullscreen', controls: { include: ['players'] } },
} satisfies Meta;

const story = inRoom(() => <CatchmindEntryPage />);

export const WithAnOpenRoom = story({}, ({ room }) =>
  room.send({ type: 'settings', settings: { listed: true } }),
);
