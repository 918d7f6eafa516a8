import type { Meta, StoryObj } from '@storybook/react-vite';
import { replayable } from '../stories/frames';
import { ProblemPage } from './ProblemPage';

export default {
  title: 'Catchmind/Pages/ProblemPage',
  component: ProblemPage,
  parameters: { layout: 'fullscreen' },
  decorators: [replayable],
} satisfies Meta<typeof ProblemPage>;

type Story = StoryObj<typeof ProblemPage>;

export const NoServer: Story = { args: { problem: 'no-server' } };
export const UnknownRoom: Story = { args: { problem: 'room-not-found' } };
export const EndedRoom: Story = { args: { problem: 'room-gone' } };
export const FullRoom: Story = { args: { problem: 'room-full' } };
export const Kicked: Story = { args: { problem: 'kicked' } };
export const OtherTab: Story = { args: { problem: 'replaced' } };
export const ConnectionLost: Story = { args: { problem: 'connection-lost' } };
export const ServerClosing: Story = { args: { problem: 'server-closing' } };
