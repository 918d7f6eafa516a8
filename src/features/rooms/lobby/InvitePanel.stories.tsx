import type { Meta, StoryObj } from '@storybook/react-vite';
import { described } from '../../../ui/stories/controls';
import { inBox } from '../../../ui/stories/frames';
import { languageGrid } from '../../../ui/stories/grid';
import { sampleInvitation } from '../stories/samples';
import { InvitePanel } from './InvitePanel';

interface Args {
  onlyHere: boolean;
}

/** The three ways into a room: its code, its link and a QR code. */
const meta: Meta<Args> = {
  title: 'Shared/Rooms/Lobby/InvitePanel',
  args: { onlyHere: false },
  argTypes: {
    onlyHere: described('The link works on this computer alone.'),
  },
  decorators: [inBox(22)],
  render: ({ onlyHere }) => <InvitePanel invitation={sampleInvitation(onlyHere)} />,
};
export default meta;

type Story = StoryObj<Args>;

export const OnANetwork: Story = {};
export const OnThisComputerOnly: Story = { args: { onlyHere: true } };

export const Languages = languageGrid(meta, { OnANetwork }, { width: 22 });
