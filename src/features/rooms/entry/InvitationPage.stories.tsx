import type { Meta } from '@storybook/react-vite';
import { replayable } from '../stories/frames';
import { inSampleRoom } from '../stories/inSampleRoom';
import { InvitationPage } from './InvitationPage';

export default {
  title: 'Rooms/Entry/InvitationPage',
  parameters: { layout: 'fullscreen' },
  decorators: [replayable],
} satisfies Meta;

const story = inSampleRoom(({ room, view }) => <InvitationPage game={room.game} code={view.code} />);

export const Open = story();
export const Full = story({ players: 40 });
