import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Replay } from '../../../ui/Replay';
import { inPanel } from '../storyData';
import type { Recording } from './recording';
import { ChoosingScreen, RecordingScreen, StoppedScreen, TrainingScreen } from './screens';

function recordingLeft(heldMs: number): Recording {
  const examples = Array.from({ length: 24 }, () => new Float32Array());
  const takes = (['center', 'left', 'right'] as const).map((pose) => ({ pose, examples }));
  return { takes, queue: ['left', 'right'], heldMs };
}

const meta = {
  title: 'Models/Teach',
  component: RecordingScreen,
  decorators: [
    inPanel,
    (Story) => (
      <Replay>
        <Story />
      </Replay>
    ),
  ],
  args: { recording: recordingLeft(-3000), waiting: false, onCancel: fn() },
} satisfies Meta<typeof RecordingScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Choosing: Story = { render: () => <ChoosingScreen onStart={fn()} onCancel={fn()} /> };
export const Countdown: Story = {};
export const Holding: Story = { args: { recording: recordingLeft(2400) } };
export const NobodyInView: Story = { args: { waiting: true } };
export const Training: Story = { render: () => <TrainingScreen progress={0.6} onStop={fn()} /> };
export const Stopped: Story = {
  render: () => <StoppedScreen failed={false} onTrain={fn()} onDiscard={fn()} />,
};
export const Failed: Story = { render: () => <StoppedScreen failed onTrain={fn()} onDiscard={fn()} /> };
