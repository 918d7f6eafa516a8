import type { Meta, StoryObj } from '@storybook/react-vite';
import { described } from '../../../ui/stories/controls';
import { inBox } from '../../../ui/stories/frames';
import { languageGrid } from '../../../ui/stories/grid';
import { ENTER, LISTED } from '../stories/samples';
import { EntryForm } from './EntryForm';

interface Args {
  invited: boolean;
  openRooms: boolean;
  refused: boolean;
  busy: boolean;
}

/** A nickname, and a room to make or join. Nobody needs an account. */
const meta: Meta<Args> = {
  title: 'Shared/Rooms/Entry/EntryForm',
  args: { invited: false, openRooms: false, refused: false, busy: false },
  argTypes: {
    invited: described("The player came by a room's link."),
    openRooms: described('Some hosts have listed their rooms.'),
    refused: described('The room was full.'),
    busy: described('It is waiting for the server.'),
  },
  decorators: [inBox(28)],
  render: ({ invited, openRooms, refused, busy }) => (
    <EntryForm
      enter={{ ...ENTER, busy, failure: refused ? 'room-full' : null }}
      invitedTo={invited ? 'K7M3XP' : undefined}
      listed={openRooms ? LISTED : undefined}
    />
  ),
};
export default meta;

type Story = StoryObj<Args>;

export const Empty: Story = {};
export const WithOpenRooms: Story = { args: { openRooms: true } };
export const Invited: Story = { args: { invited: true } };
export const Refused: Story = { args: { refused: true } };

export const Languages = languageGrid(meta, { Empty, Invited }, { width: 26 });
