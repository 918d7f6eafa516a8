import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { oneOf } from '../../../ui/stories/controls';
import type { RoomProblem } from '../room';
import { SAMPLE_GAME } from '../stories/sampleGame';
import { PROBLEMS } from '../stories/samples';
import { ProblemPage } from './ProblemPage';

interface Args {
  problem: RoomProblem;
}

/** Says why there is no room to show, and offers the next step. */
const meta: Meta<Args> = {
  title: 'Shared/Rooms/Problems/ProblemPage',
  parameters: { layout: 'fullscreen' },
  args: { problem: 'room-not-found' },
  argTypes: {
    problem: oneOf(PROBLEMS, 'What has happened.'),
  },
  render: ({ problem }) => <ProblemPage game={SAMPLE_GAME} problem={problem} onRetry={fn()} />,
};
export default meta;

type Story = StoryObj<Args>;

export const UnknownRoom: Story = {};
export const NoServer: Story = { args: { problem: 'no-server' } };
export const FullRoom: Story = { args: { problem: 'room-full' } };
export const Kicked: Story = { args: { problem: 'kicked' } };
export const OtherTab: Story = { args: { problem: 'replaced' } };
export const ConnectionLost: Story = { args: { problem: 'connection-lost' } };
