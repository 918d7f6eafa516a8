import type { Meta, StoryObj } from '@storybook/react-vite';
import { replayable } from '../stories/frames';
import { SAMPLE_GAME } from '../stories/sampleGame';
import { ProblemPage } from './ProblemPage';

export default {
  title: 'Rooms/Problems/ProblemPage',
  component: ProblemPage,
  parameters: { layout: 'fullscreen' },
  decorators: [replayable],
} satisfies Meta<typeof ProblemPage>;

type Story = StoryObj<typeof ProblemPage>;

export const NoServer: Story = { args: { game: SAMPLE_GAME, problem: 'no-server' } };
export const UnknownRoom: Story = { args: { game: SAMPLE_GAME, problem: 'room-not-found' } };
export const EndedRoom: Story = { args: { game: SAMPLE_GAME, problem: 'room-gone' } };
export const FullRoom: Story = { args: { game: SAMPLE_GAME, problem: 'room-full' } };
export const Kicked: Story = { args: { game: SAMPLE_GAME, problem: 'kicked' } };
export const OtherTab: Story = { args: { game: SAMPLE_GAME, problem: 'replaced' } };
export const ConnectionLost: Story = { args: { game: SAMPLE_GAME, problem: 'connection-lost' } };
export const ServerClosing: Story = { args: { game: SAMPLE_GAME, problem: 'server-closing' } };
