import type { Meta } from '@storybook/react-vite';
import { inSampleRoom } from '../stories/inSampleRoom';
import { InvitationPage } from './InvitationPage';

/** What a room's link opens: whose room it is, and one field for a nickname. */
export default {
  title: 'Shared/Rooms/Entry/InvitationPage',
  parameters: { layout: 'fullscreen', controls: { include: ['players'] } },
} satisfies Meta;

const story = inSampleRoom(({ room, view }) => <InvitationPage game={room.game} code={view.code} />);

export const Open = story();
export const Full = story({ players: 40 });
