import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../stories/frames';
import { sampleInvitation } from '../stories/samples';
import { InvitePanel } from './InvitePanel';

export default {
  title: 'Rooms/Lobby/InvitePanel',
  component: InvitePanel,
  decorators: [inBox(22)],
} satisfies Meta<typeof InvitePanel>;

type Story = StoryObj<typeof InvitePanel>;

export const OnANetwork: Story = { args: { invitation: sampleInvitation() } };
export const OnThisComputerOnly: Story = { args: { invitation: sampleInvitation(true) } };
