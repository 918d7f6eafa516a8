import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../stories/frames';
import { InvitePanel } from './InvitePanel';

export default {
  title: 'Catchmind/InvitePanel',
  component: InvitePanel,
  decorators: [inBox(22)],
  args: { code: 'K7M3XP' },
} satisfies Meta<typeof InvitePanel>;

type Story = StoryObj<typeof InvitePanel>;

export const OnANetwork: Story = { args: { link: 'http://192.168.0.12:8080/games/catchmind/K7M3XP' } };
export const OnThisComputerOnly: Story = { args: { link: 'http://localhost:8080/games/catchmind/K7M3XP' } };
